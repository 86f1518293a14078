#include "formats/builtin.h"

#include "text/suggest.h"

#include <string.h>

const struct builtin *builtin_next(const char *folder, const struct builtin *after) {
    const struct builtin *file = after == NULL ? builtin_files : after + 1;
    while (file->name != NULL && strcmp(file->folder, folder) != 0) {
        file++;
    }
    return file->name == NULL ? NULL : file;
}

const struct builtin *builtin_find(const char *folder, const char *name) {
    const struct builtin *file = builtin_next(folder, NULL);
    while (file != NULL && strcmp(file->name, name) != 0) {
        file = builtin_next(folder, file);
    }
    return file;
}

const char *builtin_nearest(const char *folder, const char *name) {
    struct suggestion suggestion = {.typed = name};
    for (const struct builtin *file = NULL; (file = builtin_next(folder, file)) != NULL;) {
        suggestion_consider(&suggestion, file->name);
    }
    return suggestion.best;
}
