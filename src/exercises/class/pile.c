#include "exercises/class/pile.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The folders that the walk is inside, so that a link back to one of them does not trap it. */
struct trail {
    struct stat folder;
    const struct trail *outer;
};

static bool is_on_trail(const struct trail *trail, const struct stat *folder) {
    for (; trail != NULL; trail = trail->outer) {
        if (trail->folder.st_dev == folder->st_dev && trail->folder.st_ino == folder->st_ino) {
            return true;
        }
    }
    return false;
}

/* What Windows and Python leave in a folder. */
static bool is_litter(const char *path) {
    const char *name = file_base_name(path);
    return strcasecmp(name, "Thumbs.db") == 0 || strcasecmp(name, "desktop.ini") == 0 ||
           strcmp(name, "__pycache__") == 0;
}

static bool gather(struct pile *pile, const char *path, size_t own_start, const struct trail *outer,
                   struct diagnostic *error) {
    struct trail trail = {.outer = outer};
    if (stat(path, &trail.folder) != 0 || !S_ISDIR(trail.folder.st_mode)) {
        char *copy = memory_copy_text(path);
        ARRAY_PUSH(pile, (struct handed_in){.path = copy, .own_path = copy + own_start});
        return true;
    }
    if (is_on_trail(outer, &trail.folder)) {
        return true;
    }
    struct texts inside = {0};
    int failure = file_list(path, &inside);
    bool is_listed = failure == 0 || FAIL(error, ((struct place){path, 0}), MSG_CANNOT_READ,
                                          {"reason", strerror(failure)});
    for (size_t i = 0; is_listed && i < inside.count; i++) {
        is_listed =
            is_litter(inside.items[i]) || gather(pile, inside.items[i], own_start, &trail, error);
    }
    texts_free(&inside);
    return is_listed;
}

/* Where the last name before `end` starts. */
static size_t name_start(const char *path, size_t end) {
    while (end > 0 && path[end - 1] == '/') {
        end--;
    }
    while (end > 0 && path[end - 1] != '/') {
        end--;
    }
    return end;
}

/* A folder that is named may be one student's, and so may the folder of a file that is named. */
bool pile_gather(struct pile *pile, const char *path, struct diagnostic *error) {
    size_t start = name_start(path, strlen(path));
    return gather(pile, path, file_is_folder(path) ? start : name_start(path, start), NULL, error);
}

void pile_free(struct pile *pile) {
    for (size_t i = 0; i < pile->count; i++) {
        free(pile->items[i].path);
    }
    ARRAY_FREE(pile);
}
