/* astar check LESSON: every fault with its line, and a count of what holds. */
#include "cli/commands/check.h"
#include "cli/input.h"
#include "cli/output.h"
#include "teach/lesson/verify.h"
#include "text/escape.h"
#include "text/number.h"

#include <string.h>

static void json_notes(struct buffer *out, const char *key, const struct notes *notes) {
    buffer_format(out, ", \"%s\": [", key);
    for (size_t i = 0; i < notes->count; i++) {
        buffer_add(out, i > 0 ? ", {\"file\": " : "{\"file\": ");
        escape_json(out, notes->items[i].file);
        buffer_format(out, ", \"line\": %zu, \"message\": ", notes->items[i].line);
        escape_json(out, diagnostic_reason(&notes->items[i], LANGUAGE_EN).text);
        buffer_add(out, "}");
    }
    buffer_add(out, "]");
}

static void add_json(struct buffer *out, const struct lesson *lesson,
                     const struct lesson_report *report) {
    buffer_format(out,
                  "{\"correct\": %s, \"title\": ", report->faults.count == 0 ? "true" : "false");
    escape_json(out, lesson->title);
    buffer_format(out,
                  ", \"pages\": %zu, \"questions\": %zu, \"claims\": %zu, \"true_claims\": %zu",
                  lesson->pages.count, report->questions, report->claims, report->claims_true);
    json_notes(out, "faults", &report->faults);
    json_notes(out, "warnings", &report->warnings);
    buffer_add(out, "}\n");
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

enum exit_status check_lesson(const struct invocation *invocation, const struct lesson *lesson) {
    for (const struct flag *flag = input_flags; flag->name != NULL; flag++) {
        if (flag_value(invocation, flag->name) != NULL && strcmp(flag->name, "encoding") != 0) {
            output_idle_flag(invocation, flag->name, MSG_IDLE_FOR_LESSON);
        }
    }
    struct lesson_report report = lesson_verify(lesson, &invocation->settings);
    struct buffer out = {0};
    if (flag_is(invocation, "format", "json")) {
        add_json(&out, lesson, &report);
    } else {
        output_notes(invocation, &report.warnings);
        add_text(&out, invocation->language, lesson, &report);
    }
    output_finish(&out);
    enum exit_status status = report.faults.count == 0 ? EXIT_YES : EXIT_NO;
    lesson_report_free(&report);
    return status;
}
