/* astar check: audits a map's heuristic, or verifies a lesson. */
#include "base/file.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/reports/audit_report.h"
#include "teach/lesson/verify.h"

#include <string.h>

/* ---- A lesson: every fault with its line, and a count of what holds ---- */

static void json_notes(struct json *json, const char *key, const struct notes *notes) {
    json_array(json, key);
    for (size_t i = 0; i < notes->count; i++) {
        json_object(json, NULL);
        json_text(json, "file", notes->items[i].file);
        json_count(json, "line", notes->items[i].line);
        json_text(json, "message", diagnostic_reason(&notes->items[i], LANGUAGE_EN).text);
        json_end(json);
    }
    json_end(json);
}

static void add_json(struct json *json, const struct lesson *lesson,
                     const struct lesson_report *report) {
    json_object(json, NULL);
    json_bool(json, "correct", report->faults.count == 0);
    json_text(json, "title", lesson->title);
    json_count(json, "pages", lesson->pages.count);
    json_count(json, "questions", report->questions);
    json_count(json, "claims", report->claims);
    json_count(json, "true_claims", report->claims_true);
    json_notes(json, "faults", &report->faults);
    json_notes(json, "warnings", &report->warnings);
    json_end(json);
}

static void add_text(struct buffer *out, enum language language, const struct lesson *lesson,
                     const struct lesson_report *report) {
    for (size_t i = 0; i < report->faults.count; i++) {
        output_line(out, diagnostic_text(&report->faults.items[i], language).text);
    }
    enum message summary = report->claims > 0 ? MSG_LESSON_SOUND : MSG_LESSON_SOUND_NO_CLAIMS;
    output_line(out,
                SAY(language, report->faults.count > 0 ? MSG_LESSON_FAULTY : summary,
                    {"title", lesson->title}, {"pages", number_count(lesson->pages.count).text},
                    {"questions", number_count(report->questions).text},
                    {"claims", number_count(report->claims).text},
                    {"true", number_count(report->claims_true).text},
                    {"faults", number_count(report->faults.count).text})
                    .text);
}

static enum exit_status check_lesson(const struct invocation *invocation,
                                     const struct lesson *lesson) {
    for (const struct flag *flag = input_flags; flag->name != NULL; flag++) {
        if (flag_given(invocation, flag->name) && strcmp(flag->name, "encoding") != 0) {
            output_idle_flag(invocation, flag->name, MSG_IDLE_FOR_LESSON);
        }
    }
    struct lesson_report report = lesson_verify(lesson, &invocation->settings);
    struct buffer out = {0};
    if (flag_is(invocation, "format", "json")) {
        add_json(&(struct json){.out = &out}, lesson, &report);
    } else {
        output_notes(invocation, &report.warnings);
        add_text(&out, invocation->language, lesson, &report);
    }
    output_finish(&out);
    enum exit_status status = report.faults.count == 0 ? EXIT_YES : EXIT_NO;
    lesson_report_free(&report);
    return status;
}

/* ---- Either ---- */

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
    bool executes = flag_given(invocation, "exec");
    if (!executes && (strcmp(name, "-") == 0 || (file_exists(name) && !file_is_folder(name)))) {
        return load_file(invocation, subject, error);
    }
    bool may_be_map = builtin_nearest(BUILTIN_MAPS, name) != NULL;
    bool is_lesson = builtin_find(BUILTIN_MAPS, name) == NULL &&
                     lesson_builtin_find(invocation->language, name) != NULL;
    if (executes || (may_be_map && !is_lesson)) {
        struct load_options options = input_options(invocation);
        return problem_load(name, &options, &subject->problem, error);
    }
    if (lesson_load(name, NULL, invocation->language, &subject->lesson, error)) {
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

const struct command check_command = {
    .name = "check",
    .operands = "MAP-OR-LESSON",
    .summary = MSG_COMMAND_CHECK,
    .examples = "astar check four-nodes\n"
                "astar check trap --moves 8 --heuristic manhattan\n"
                "astar check my-lesson.md",
    .flags = {format_flags, input_flags},
    .takes_search_options = true,
    .run = run_check,
};
