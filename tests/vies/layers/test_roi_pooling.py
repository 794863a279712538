import torch

from vies.layers.vcm import roi_align, roi_pool


def test_roi_pool_takes_the_maximum_over_integer_cells():
    column_indices = torch.arange(16.0).expand(1, 1, 8, 16)
    bins = roi_pool(column_indices, torch.tensor([[4.4, 2, 11.3, 6]]))
    torch.testing.assert_close(bins[0, 0], torch.tensor([[5.0, 7, 9, 11]] * 2))


def test_roi_align_samples_the_center_of_each_bin():
    column_centers = (torch.arange(16.0) + 0.5).expand(1, 1, 8, 16)
    bins = roi_align(column_centers, torch.tensor([[4.0, 2, 12, 6]]))
    torch.testing.assert_close(bins[0, 0], torch.tensor([[5.0, 7, 9, 11]] * 2))
