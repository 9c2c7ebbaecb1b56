"""Prints the milliseconds that matching takes for a shuffled grid of windows: the least of three runs."""

import random
import sys
import time

from lamplighter.matching import match_positions

count = int(sys.argv[1])
dice = random.Random(1)
placements = [(i // 400 * 3000.0, i % 40 * 250.0, 150.0 + i // 40 % 10 * 300) for i in range(count)]
order = dice.sample(range(count), count)
instances = [(x + dice.uniform(-0.3, 0.3), y, z) for x, y, z in (placements[i] for i in order)]

times = []
for _ in range(3):
    start = time.perf_counter()
    matches = match_positions(placements, instances, lambda: None)
    times.append(time.perf_counter() - start)
    if any(order[instance] != placement for placement, instance in enumerate(matches.instance_of)):
        sys.exit("A placement was matched with the wrong instance")
print(min(times) * 1000)
