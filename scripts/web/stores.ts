/** What the pages and the service worker call their stores. Two books can share an origin. */

export const workStore = (root: URL) => `linreg:${root.pathname}`;
export const extrasCache = (root: URL) => `linreg-extras:${root.pathname}`;
