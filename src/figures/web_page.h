/*
 * A web page that steps through a race: each run's picture, its two sets and its explanation.
 *
 * Each frame is a radio button, and the buttons are labels for them. The style sheet shows the
 * words that follow the checked one, and that frame of each run's film. So it also works where
 * scripts are blocked. The style sheet, and the script that adds the keys, are in page/.
 */
#ifndef FIGURES_WEB_PAGE_H
#define FIGURES_WEB_PAGE_H

#include "figures/figure.h"

enum {
    WEB_PAGE_MOST_FRAMES = 1000,
    WEB_PAGE_MOST_BYTES = 4000000
};

/*
 * Appends a whole file, with the steps from `first` to `last`. If all of them would pass a limit,
 * it has those two and every so many between, and says so. Returns how many that is: 1 for every
 * step.
 */
size_t web_page_write(const struct figure_plan *plan, size_t first, size_t last,
                      struct buffer *out);

/* Appends the start of any page of ours, up to the opening of its body. */
void html_begin(enum language language, const char *title, const char *style_sheet,
                struct buffer *out);

#endif
