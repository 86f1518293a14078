#include "formats/execute.h"

#include "text/number.h"

#include <string.h>

bool execute_read_reply(const struct python *python, struct load_options options,
                        struct problem *problem, struct diagnostic *error) {
    const char *text = python_body(python);
    struct sentence format = python_fact(python, "format");
    struct source source;
    options.format = format.text;
    *problem = problem_empty();
    bool is_read = source_from_bytes(python->path, text, strlen(text), NULL, &source, error) &&
                   problem_read(&source, &options, problem, error);
    source_free(&source);
    /* Those are lines of the reply, and not of the file; and saving must not replace the file. */
    error->line = 0;
    for (size_t i = 0; i < problem->notes.count; i++) {
        problem->notes.items[i].line = 0;
    }
    problem->is_own_format = false;
    return is_read;
}

bool execute_load(const char *path, const struct load_options *options, struct problem *problem,
                  struct diagnostic *error) {
    struct python python;
    struct buffer request = {0};
    struct load_options rest = *options;
    uint64_t states = 0;
    *problem = problem_empty();
    if (!python_is_file_name(path)) {
        return FAIL(error, ((struct place){path, 0}), MSG_PYTHON_NOT_PYTHON, NO_FILLS);
    }
    buffer_format(&request, "map %s", options->variable != NULL ? options->variable : "");
    bool is_read = python_open(&python, path, PYTHON_SECONDS, buffer_text(&request), error);
    while (is_read && number_parse_count(python_fact(&python, "states").text, &states)) {
        if (options->tell_states != NULL) {
            options->tell_states(options->context, states);
        }
        is_read = python_ask(&python, "more", error);
    }
    if (options->tell_states != NULL && states > 0) {
        options->tell_states(options->context, 0);
    }
    rest.variable = python_says(&python, "format", "python") ? options->variable : NULL;
    is_read = is_read && execute_read_reply(&python, rest, problem, error);
    if (is_read && python_says(&python, "heuristic", "other") &&
        astar_uses_h(problem->setup.options.algorithm) && options->h_table == NULL &&
        (options->overrides == NULL ||
         settings_find(options->overrides, OPTION_HEURISTIC) == NULL)) {
        is_read = FAIL(error, ((struct place){path, 0}), MSG_PYTHON_OTHER_H, NO_FILLS);
        problem_free(problem);
    }
    python_close(&python);
    ARRAY_FREE(&request);
    return is_read;
}
