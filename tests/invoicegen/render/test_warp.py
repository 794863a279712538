from random import Random

from invoicegen.render.warp import draw_warp


def test_draw_warp_keeps_page_corners_inside_image():
    for seed in range(200):
        corners = draw_warp(300, 2000, "heavy", Random(seed)).points([(0, 0), (300, 0), (300, 2000), (0, 2000)])
        assert (corners > -1e-6).all()
        assert (corners < (300 + 1e-6, 2000 + 1e-6)).all()
