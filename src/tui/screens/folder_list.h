/* The files whose paths begin with what has been typed so far: listed, completed and picked from.
 */
#ifndef TUI_SCREENS_FOLDER_LIST_H
#define TUI_SCREENS_FOLDER_LIST_H

#include "base/file.h"
#include "draw/canvas.h"

/* A zeroed one is empty. */
struct folder_list {
    char *folder;       /* what was typed, up to its last slash */
    struct texts paths; /* as they would be typed; a folder's ends in a slash */
    size_t picked;      /* past the end for none */
    int failure;        /* the errno value, if the folder could not be read */
};

/* A path as typed, with ~/ standing for the home folder as in a shell. The caller frees it. */
char *path_as_typed(const char *typed);

void folder_list_read(struct folder_list *list, const char *typed);
void folder_list_free(struct folder_list *list);
/* How many bytes all the paths have in common, up to a whole character. */
size_t folder_list_shared(const struct folder_list *list);
/* Cuts the rows that it takes from the bottom of `area`. Each path is a TARGET_ITEM. */
void folder_list_draw(const struct folder_list *list, struct canvas *canvas, struct rect *area);

#endif
