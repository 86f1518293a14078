/* astar check LESSON: every fault with its line, and a count of what holds. */
#include "cli/commands/check.h"
#include "cli/input.h"
#include "cli/output.h"
#include "teach/lesson/verify.h"
#include "text/number.h"

#include <string.h>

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

enum exit_status check_lesson(const struct invocation *invocation, const struct lesson *lesson) {
    for (const struct flag *flag = input_flags; flag->name != NULL; flag++) {
        if (flag_value(invocation, flag->name) != NULL && strcmp(flag->name, "encoding") != 0) {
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
