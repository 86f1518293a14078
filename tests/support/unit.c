#include "unit.h"

#include "base/memory.h"
#include "maps/node_name.h"

#include <string.h>

_Noreturn void memory_exhausted(void) {
    abort();
}

static bool read_text(const char *text, const struct load_options *options, struct problem *problem,
                      struct diagnostic *error) {
    struct load_options none = {0};
    struct source source;
    bool is_read = source_from_bytes("test", text, strlen(text), NULL, &source, error) &&
                   problem_read(&source, options != NULL ? options : &none, problem, error);
    source_free(&source);
    return is_read;
}

static void must(bool succeeded, const struct diagnostic *error) {
    if (!succeeded) {
        fail_msg("%s", diagnostic_text(error, LANGUAGE_EN).text);
        abort();
    }
}

struct problem must_read(const char *text, const struct load_options *options) {
    struct problem problem;
    struct diagnostic error;
    must(read_text(text, options, &problem, &error), &error);
    return problem;
}

struct problem must_load_builtin(const char *name) {
    struct problem problem;
    struct diagnostic error;
    must(problem_load_builtin(name, &(struct load_options){0}, &problem, &error), &error);
    return problem;
}

struct sentence must_refuse(const char *text, const struct load_options *options) {
    struct problem problem;
    struct diagnostic error = {.line = 0};
    if (read_text(text, options, &problem, &error)) {
        fail_msg("this was read, and should have been refused:\n%s", text);
    }
    return diagnostic_text(&error, LANGUAGE_EN);
}

void must_set(struct problem *problem, const char *run) {
    struct settings settings = {0};
    struct diagnostic error;
    must(settings_parse_run(run, NOWHERE, &settings, &error) &&
             settings_apply(&settings, problem->map, &problem->setup, &error),
         &error);
    settings_free(&settings);
}

astar_node must_find(const struct problem *problem, const char *name) {
    astar_node node = 0;
    struct diagnostic error;
    must(node_parse(problem->map, name, NOWHERE, &node, &error), &error);
    return node;
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part) == NULL) {
        fail_msg("%s:%d: \"%s\" is not in:\n%s", file, line, part, text);
    }
}

void canvas_write(const struct canvas *canvas, struct buffer *out) {
    for (int y = 0; y < canvas->height; y++) {
        const struct cell *row = &canvas->cells[y * canvas->width];
        int end = canvas->width;
        while (end > 0 && strcmp(row[end - 1].text, " ") == 0) {
            end--;
        }
        for (int x = 0; x < end; x++) {
            buffer_add(out, row[x].text);
        }
        buffer_add(out, "\n");
    }
}
