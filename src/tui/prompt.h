/* A question on one line, over the screen that asks it. */
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "text/diagnostic.h"

struct app;

enum {
    PROMPT_SIZE = 1024
};

/* Called with the prompt already closed. If it fails, the prompt opens again under its error. */
typedef bool prompt_handler(struct app *app, const char *text, struct diagnostic *error);

struct prompt {
    struct sentence label;
    char text[PROMPT_SIZE];
    bool is_untouched; /* the first character typed replaces the text offered */
    prompt_handler *accept;
    void (*on_yes)(struct app *app);
};

void prompt_ask(struct app *app, const char *label, const char *offered, prompt_handler *accept);
void prompt_confirm(struct app *app, const char *question, void (*on_yes)(struct app *app));
bool prompt_is_open(const struct app *app);
/* A path as typed, with ~/ standing for the home folder as in a shell. The caller frees it. */
char *prompt_path(const char *text);

/* Editing a line of UTF-8 at its end. */
void line_append(char *line, size_t size, int key);
void line_erase(char *line);

#endif
