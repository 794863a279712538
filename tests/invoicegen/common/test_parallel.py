from concurrent.futures import ThreadPoolExecutor
from itertools import count

from invoicegen.common.parallel import map_in_order


def test_map_in_order_limits_pending_tasks_for_an_endless_input():
    tasks = count()
    with ThreadPoolExecutor(1) as executor:
        results = map_in_order(executor, str, tasks, max_pending=4)
        assert [next(results), next(results), next(tasks)] == ["0", "1", 5]
