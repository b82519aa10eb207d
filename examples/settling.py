"""Plots the share of random halls that settle, against the density of their seats."""

import matplotlib.pyplot as plt
import numpy as np

import gridfate

densities = np.linspace(0.15, 1, 18)
seeds = range(200)

for part in (1, 2):
    shares = []
    for density in densities:
        halls = (
            gridfate.generate("seats", size=50, style="random", density=density, seed=seed)
            for seed in seeds
        )
        shares.append(np.mean([gridfate.seats(hall, part).fate == "settles" for hall in halls]))
    plt.plot(densities, shares, marker="o", label=f"part {part}")
    print(f"Part {part}: {np.mean(shares):.0%} of {len(densities) * len(seeds)} halls settle")

plt.xlabel("share of cells that are seats")
plt.ylabel("share of 50×50 halls that settle")
plt.legend()
plt.savefig("settling.png")
