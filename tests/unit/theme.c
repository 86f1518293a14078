/* The 256-color themes, measured as WCAG 2 measures contrast, and lightness as CIE L*. */
#include "../support/unit.h"

#include "tui/terminal/theme.h"

#include <math.h>

static const enum palette palettes[] = {PALETTE_DARK, PALETTE_LIGHT};

static double linear(int level) {
    double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* Of one of xterm's colors. The first 16 are the user's to change, and so cannot be measured. */
static double luminance(int color) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    assert_in_range(color, 16, 255);
    if (color >= 232) {
        return linear(8 + 10 * (color - 232));
    }
    color -= 16;
    return 0.2126 * linear(levels[color / 36]) + 0.7152 * linear(levels[color / 6 % 6]) +
           0.0722 * linear(levels[color % 6]);
}

static double contrast(struct colors colors) {
    double ratio = (luminance(colors.text) + 0.05) / (luminance(colors.ground) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static double lightness(enum palette palette, enum role role) {
    double y = luminance(theme_colors(palette, role).ground);
    return y > 0.008856 ? 116 * cbrt(y) - 16 : 903.3 * y;
}

TEST(text_stands_out_from_its_ground) {
    assert_float_equal(contrast((struct colors){16, 231}), 21, 0.01);
    for (size_t i = 0; i < COUNT_OF(palettes); i++) {
        for (enum role role = 0; role < ROLE_COUNT; role++) {
            double ratio = contrast(theme_colors(palettes[i], role));
            /* A rule is no text, and is meant to be faint. */
            if (ratio < (role == ROLE_RULE ? 2 : 4.5)) {
                fail_msg("palette %zu, role %d: contrast %.2f", i, role, ratio);
            }
        }
    }
}

TEST(states_are_apart_in_lightness) {
    static const enum role states[] = {ROLE_FLOOR, ROLE_OPEN, ROLE_CLOSED, ROLE_PATH, ROLE_CURRENT};
    for (size_t i = 0; i < COUNT_OF(palettes); i++) {
        for (size_t a = 0; a < COUNT_OF(states); a++) {
            for (size_t b = 0; b < a; b++) {
                double gap =
                    fabs(lightness(palettes[i], states[a]) - lightness(palettes[i], states[b]));
                if (gap < 7) {
                    fail_msg("palette %zu, states %zu and %zu: %.1f apart", i, a, b, gap);
                }
            }
        }
    }
}

TEST(contour_bands_grow_lighter) {
    for (size_t i = 0; i < COUNT_OF(palettes); i++) {
        for (unsigned band = 1; band < BAND_COUNT; band++) {
            assert_true(lightness(palettes[i], ROLE_BAND + band) >
                        lightness(palettes[i], ROLE_BAND + band - 1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stands_out_from_its_ground),
        cmocka_unit_test(states_are_apart_in_lightness),
        cmocka_unit_test(contour_bands_grow_lighter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
