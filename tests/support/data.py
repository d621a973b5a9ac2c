from hypothesis import strategies as st

A = [1, 2, 3, 4, 5], [40, 45, 50, 60, 65]
B = [2, 3, 4, 5, 6], [50, 55, 65, 70, 80]
SHOP = [2, 4, 6, 8, 10], [40, 55, 75, 85, 110]
FALLING = [1, 2, 4, 7, 8, 11], [61, 50, 52, 31, 33, 14]  # Uneven, with a recurring slope.

numbers = st.integers(-500, 500) | st.decimals(-1000, 1000, places=2)
datasets = (
    st.lists(st.tuples(numbers, numbers), min_size=2, max_size=12)
    .filter(lambda points: len({x for x, _ in points}) > 1)
    .map(lambda points: ([x for x, _ in points], [y for _, y in points]))
)
