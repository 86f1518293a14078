/* The options screen: the options of all the runs, or of one, beside the study that they change. */
#ifndef TUI_OPTIONS_H
#define TUI_OPTIONS_H

#include "tui/app.h"

struct option_rows {
    enum option options[OPTION_COUNT];
    size_t count;
};

/* All of these are about the tab on show. */
struct option_rows options_rows(const struct app *app);
enum option options_chosen(const struct app *app);
struct setup options_setup(const struct app *app);
struct sentence options_value(const struct app *app, enum option option);
/* Sets the chosen option. */
bool options_set(struct app *app, const char *text, struct diagnostic *error);
/* Takes over the lineup and starts the runs again, at the same step. On failure all stays as it
 * was. */
bool options_adopt(struct app *app, const struct setup *setup, struct lineup lineup,
                   struct diagnostic *error);
void options_draw(struct app *app, struct rect area);

#endif
