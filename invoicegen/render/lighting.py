"""Shadow maps with values from 0 (lit) to 1. `x` is a row and `y` a column of coordinates from 0 to 1."""

import math

import numpy as np

from invoicegen.render.image_codecs import Pixels


def sample_shadow(x: Pixels, y: Pixels, rng: np.random.Generator) -> Pixels:
    """Return the shadow map of a linear gradient plus the soft edge of a cast shadow."""
    angle, edge, sharpness = rng.uniform(0, 2 * np.pi), rng.uniform(0, 0.4), rng.uniform(3, 25)
    distance = (x - 0.5) * float(np.cos(angle)) + (y - 0.5) * float(np.sin(angle))
    return (0.5 + 0.45 * distance + 0.25 * np.tanh((distance - edge) * sharpness) - 0.1).clip(0, 1)


def sample_folds(x: Pixels, y: Pixels, rng: np.random.Generator) -> Pixels:
    """Return the shadow map of the creases of a sheet folded in three or four.

    Each crease is shaded on one side.
    """
    creases = [(y, x, 1 / 3), (y, x, 2 / 3)] if rng.random() < 0.65 else [(y, x, 0.5), (x, y, 0.5)]
    shade = np.zeros((y.size, x.size), np.float32)
    for normal_axis, parallel_axis, position in creases:
        distance = (
            normal_axis - position - rng.uniform(-0.02, 0.02) - parallel_axis * rng.uniform(-0.01, 0.01)
        ) * normal_axis.size
        depth = 0.75 + 0.25 * np.sin(parallel_axis * rng.uniform(4, 14))
        side_shade = (distance > 0) * (1 - distance / 30).clip(0, 1) ** 2
        shade = np.maximum(shade, depth * np.maximum(1 - np.abs(distance), 0.4 * side_shade))
    return shade


def sample_vignette(x: Pixels, y: Pixels, rng: np.random.Generator) -> Pixels:
    """Return the shadow map of a lamp or a flash: darker with the distance from a bright spot."""
    distance = (x - rng.uniform(0.2, 0.8)) ** 2 + (y - rng.uniform(0.2, 0.8)) ** 2
    return np.asarray(distance / distance.max())


def sample_cast_shadow(x: Pixels, y: Pixels, rng: np.random.Generator) -> Pixels:
    """Return the shadow map of a phone and the arm that holds it, which enters from an edge."""
    angle, sharpness = rng.uniform(0, 2 * math.pi), rng.uniform(20, 90)
    dx, dy = x - 0.5 - rng.uniform(-0.2, 0.2), y - 0.5 - rng.uniform(-0.2, 0.2)
    along = dx * math.cos(angle) + dy * math.sin(angle) - rng.uniform(0.2, 0.4)
    across = dy * math.cos(angle) - dx * math.sin(angle)
    phone_distance = np.maximum(np.abs(along) - rng.uniform(0.08, 0.16), np.abs(across) - rng.uniform(0.12, 0.25))
    arm_distance = np.maximum(-along, np.abs(across - along * rng.uniform(-0.5, 0.5) - 0.12) - 0.1)
    return np.asarray(0.5 - 0.5 * np.tanh(np.minimum(phone_distance, arm_distance) * sharpness))
