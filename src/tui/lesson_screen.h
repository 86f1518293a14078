/* The lesson player: a page's text under a live study. */
#ifndef TUI_LESSON_SCREEN_H
#define TUI_LESSON_SCREEN_H

#include "tui/app.h"

const struct page *player_page(const struct app *app);
/* Whether the runs are still the page's own, which its question is about. */
bool player_is_on_page(const struct app *app);
void player_draw(struct app *app, struct rect area);

#endif
