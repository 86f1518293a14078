#include "cli/destination.h"

#include "base/file.h"
#include "cli/input.h"
#include "cli/output.h"
#include "formats/native/write.h"
#include "text/number.h"

#include <string.h>
#include <unistd.h>

const struct flag destination_flags[] = {
    {"out", "FILE", MSG_FLAG_OUT, NULL},
    {"force", NULL, MSG_FLAG_FORCE, NULL},
    {0},
};

static bool is_an_input(const struct invocation *invocation, const char *path) {
    bool reads_a_map = false;
    for (size_t list = 0; list < FLAG_LISTS; list++) {
        reads_a_map |= invocation->command->flags[list] == input_flags;
    }
    const char *inputs[] = {
        reads_a_map && invocation->operands.count > 0 ? invocation->operands.items[0] : NULL,
        flag_value(invocation, "h-table"),
        flag_value(invocation, "positions"),
        flag_value(invocation, "roster"),
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        if (inputs[i] != NULL && file_is_read_from(path, inputs[i])) {
            return true;
        }
    }
    return false;
}

static bool is_free(const struct invocation *invocation, const char *path, enum message if_input,
                    struct diagnostic *error) {
    struct place place = {path, 0};
    if (is_an_input(invocation, path)) {
        return FAIL(error, place, if_input, NO_FILLS);
    }
    return !file_name_is_taken(path) || flag_given(invocation, "force") ||
           FAIL(error, place, MSG_FILE_EXISTS, NO_FILLS);
}

bool destination_check(const struct invocation *invocation, const char *path,
                       struct diagnostic *error) {
    return is_free(invocation, path, MSG_OUT_IS_INPUT, error);
}

/* A file or a pipe gets a map's names as they are. A terminal would obey their control codes. */
static void print_safely(struct buffer *contents) {
    if (!isatty(STDOUT_FILENO)) {
        output_flush(contents);
        return;
    }
    struct buffer safe = {0};
    struct lines lines = lines_open(&(struct source){.text = contents->items});
    for (const char *line = NULL; (line = lines_next(&lines)) != NULL;) {
        output_line(&safe, line);
    }
    lines_close(&lines);
    output_finish(&safe);
}

enum exit_status destination_write(const struct invocation *invocation, struct buffer *contents) {
    const char *path = flag_value(invocation, "out");
    struct diagnostic error;
    bool is_saved = true;
    if (path == NULL || strcmp(path, "-") == 0) {
        print_safely(contents);
    } else {
        is_saved = destination_check(invocation, path, &error) && save_file(path, contents, &error);
    }
    ARRAY_FREE(contents);
    return is_saved ? EXIT_YES : output_error(invocation, &error);
}

enum exit_status destination_write_problem(const struct invocation *invocation,
                                           const struct problem *problem) {
    struct buffer contents = {0};
    struct diagnostic error;
    enum exit_status status = problem_write_checked(problem, &contents, &error)
                                  ? destination_write(invocation, &contents)
                                  : output_error(invocation, &error);
    ARRAY_FREE(&contents);
    return status;
}

void folder_add(struct folder *folder, const char *stem, const char *ending) {
    struct buffer path = {0};
    buffer_add(&path, folder->path != NULL ? folder->path : "");
    buffer_add(&path, path.count > 0 && path.items[path.count - 1] != '/' ? "/" : "");
    buffer_format(&path, "%s%s", stem, ending);
    ARRAY_PUSH(folder, buffer_release(&path));
}

void folder_add_numbered(struct folder *folder, const char *stem, uint64_t number, uint64_t last,
                         const char *ending) {
    struct buffer name = {0};
    buffer_format(&name, "%s-", stem);
    buffer_repeat(&name, "0",
                  (int)strlen(number_count(last).text) - (int)strlen(number_count(number).text));
    buffer_add(&name, number_count(number).text);
    folder_add(folder, name.items, ending);
    ARRAY_FREE(&name);
}

bool folder_prepare(const struct invocation *invocation, const struct folder *folder,
                    struct diagnostic *error) {
    const char *path = folder->path != NULL ? folder->path : ".";
    struct place place = {path, 0};
    if (file_exists(path) && !file_is_folder(path)) {
        return FAIL(error, place, MSG_FOLDER_IS_FILE, NO_FILLS);
    }
    for (size_t i = 0; i < folder->count; i++) {
        const char *file = folder->items[i];
        if (file_is_folder(file)) {
            return FAIL(error, ((struct place){file, 0}), MSG_FOLDER_TARGET_IS_FOLDER, NO_FILLS);
        }
        if (!is_free(invocation, file, MSG_FOLDER_TARGET_IS_INPUT, error)) {
            return false;
        }
    }
    struct buffer inside = {0};
    buffer_format(&inside, "%s/", path);
    int failure = file_make_folders_above(inside.items, 0777);
    ARRAY_FREE(&inside);
    return failure == 0 || FAIL(error, place, MSG_CANNOT_WRITE, {"reason", strerror(failure)});
}

void folder_free(struct folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->items[i]);
    }
    ARRAY_FREE(folder);
}
