/* astar check: audits a map's heuristic, or verifies a lesson. */
#include "cli/commands/check.h"

#include "base/file.h"
#include "cli/input.h"
#include "cli/output.h"

#include <string.h>

/* One of the two is loaded. */
struct subject {
    struct problem problem;
    struct lesson lesson;
};

/* The file is read only once, since it may be a pipe. */
static bool load_file(const struct invocation *invocation, struct subject *subject,
                      struct diagnostic *error) {
    struct load_options options = input_options(invocation);
    struct source source;
    bool is_loaded = source_read(invocation->operands.items[0], options.encoding, &source, error);
    if (is_loaded && options.format == NULL && lesson_recognize(&source)) {
        is_loaded = lesson_read(&source, &subject->lesson, error);
    } else if (is_loaded) {
        is_loaded = problem_read(&source, &options, &subject->problem, error);
    }
    source_free(&source);
    return is_loaded;
}

/* A name that a built-in map and a lesson share is the map's: the lesson has its number too. */
static bool load(const struct invocation *invocation, struct subject *subject,
                 struct diagnostic *error) {
    const char *name = invocation->operands.items[0];
    if (strcmp(name, "-") == 0 || (file_exists(name) && !file_is_folder(name))) {
        return load_file(invocation, subject, error);
    }
    bool may_be_map = builtin_nearest(BUILTIN_MAPS, name) != NULL;
    bool is_lesson = builtin_find(BUILTIN_MAPS, name) == NULL &&
                     lesson_builtin_find(invocation->language, name) != NULL;
    if (may_be_map && !is_lesson) {
        struct load_options options = input_options(invocation);
        return problem_load(name, &options, &subject->problem, error);
    }
    if (lesson_load(name, invocation->language, &subject->lesson, error)) {
        return true;
    }
    return error->class == ERROR_UNKNOWN_NAME &&
           FAIL(error, ((struct place){name, 0}), MSG_AUDIT_UNKNOWN, NO_FILLS);
}

static enum exit_status run_check(const struct invocation *invocation) {
    struct subject subject = {.problem = problem_empty()};
    struct diagnostic error;
    if (!load(invocation, &subject, &error)) {
        return output_error(invocation, &error);
    }
    output_notes(invocation, &subject.problem.notes);
    enum exit_status status = subject.problem.map != NULL
                                  ? check_map(invocation, &subject.problem)
                                  : check_lesson(invocation, &subject.lesson);
    problem_free(&subject.problem);
    lesson_free(&subject.lesson);
    return status;
}

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats_text_json},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "MAP-OR-LESSON",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = MSG_COMMAND_CHECK,
    .examples = "astar check four-nodes\n"
                "astar check trap --moves 8 --heuristic manhattan\n"
                "astar check my-lesson.md",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_check,
};
