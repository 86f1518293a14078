#include "cli/reports/test_report.h"

#include "base/memory.h"
#include "cli/output.h"
#include "exercises/programs/advice.h"
#include "exercises/programs/takes.h"
#include "formats/native/write.h"
#include "text/json.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

enum {
    LINES_SHOWN = 12, /* of a program's output, from its end */
    COLUMNS_SHOWN = 200
};

static void add_map(const struct trial *trial, struct buffer *out) {
    struct diagnostic unused;
    problem_write(&trial->problem, out, &unused);
}

/* ---- For people ---- */

static void add_quoted_line(struct span line, struct buffer *out) {
    char *text = memory_copy_span(line.text, line.length);
    for (char *blank = text; (blank = strpbrk(blank, "\t\r")) != NULL;) {
        *blank = ' ';
    }
    size_t shown = unicode_fit(text, COLUMNS_SHOWN);
    bool is_cut = text[shown] != '\0';
    text[shown] = '\0';
    buffer_add(out, shown > 0 ? "    " : "");
    unicode_add_safe(out, text);
    buffer_add(out, is_cut ? "...\n" : "\n");
    free(text);
}

/* A heading, and under it the last lines of a text. Nothing if the text is empty. Frees the text.
 */
static void add_quotation(const char *heading, struct buffer *text, size_t most_lines,
                          struct buffer *out) {
    struct spans lines = {0};
    for (size_t start = 0, end = 0; start < text->count; start = end + 1) {
        const char *newline = memchr(text->items + start, '\n', text->count - start);
        end = newline != NULL ? (size_t)(newline - text->items) : text->count;
        ARRAY_PUSH(&lines, (struct span){text->items + start, end - start});
    }
    if (lines.count > 0) {
        buffer_add(out, "\n");
        output_paragraph(out, 0, heading);
        buffer_add(out, lines.count > most_lines ? "    ...\n" : "");
    }
    for (size_t i = lines.count > most_lines ? lines.count - most_lines : 0; i < lines.count; i++) {
        add_quoted_line(lines.items[i], out);
    }
    ARRAY_FREE(&lines);
    ARRAY_FREE(text);
}

static void add_right_reply(const struct trial *trial, bool has_takes, struct buffer *out) {
    const astar_map *map = trial->problem.map;
    const struct solution *key = &trial->key;
    for (size_t i = 0; has_takes && i < key->taken.count; i++) {
        buffer_format(out, "take: %s\n", protocol_name(map, key->taken.items[i]).text);
    }
    if (key->path.count == 0) {
        buffer_add(out, "path: none\n");
        return;
    }
    buffer_add(out, "path:");
    for (size_t i = 0; i < key->path.count; i++) {
        buffer_format(out, " %s", protocol_name(map, key->path.items[i]).text);
    }
    buffer_format(out, "\ncost: %s\n", number_shown(key->cost).text);
}

static void add_answers(enum language language, const struct trial *trial, struct buffer *out) {
    bool has_takes = takes_are_marked(trial) || trial->finding == FINDING_WRONG_STEPS;
    struct buffer text = {0};
    buffer_format(&text, "%s%s", has_takes ? buffer_text(&trial->reply.takes) : "",
                  buffer_text(&trial->reply.ending));
    add_quotation(message_text(language, MSG_TEST_YOURS), &text, LINES_SHOWN, out);
    add_right_reply(trial, has_takes, &text);
    add_quotation(message_text(language, MSG_TEST_RIGHT), &text, LINES_SHOWN, out);
    if (trial->finding <= FINDING_NO_ANSWER) {
        buffer_add_span(&text, buffer_text(&trial->process.errors), trial->process.errors.count);
        enum message heading = trial->manner.is_observed ? MSG_TEST_STOPPED_AT : MSG_TEST_ERRORS;
        add_quotation(message_text(language, heading), &text, LINES_SHOWN, out);
    }
}

/* Frees the text. */
static void add_paragraph(struct buffer *text, struct buffer *out) {
    buffer_add(out, "\n");
    output_paragraph(out, 0, buffer_text(text));
    ARRAY_FREE(text);
}

static void add_evidence(enum language language, struct diagnosis diagnosis,
                         const struct trial *trial, struct buffer *out) {
    struct buffer text = {0};
    add_answers(language, trial, out);
    advice_write_fault(language, diagnosis, trial, &text);
    add_paragraph(&text, out);
}

static void add_success(enum language language, const struct test_result *result,
                        struct buffer *out) {
    const struct trials *trials = &result->trials;
    bool has_takes = false;
    for (size_t i = 0; i < trials->count; i++) {
        has_takes |= takes_are_marked(&trials->items[i]);
    }
    enum message scope = has_takes ? MSG_TEST_TAKES_MARKED : MSG_TEST_TAKES_MISSING;
    scope = astar_map_is_grid(trials->items[0].problem.map) ? MSG_TEST_TAKES_UNMARKED : scope;
    const struct trial *own = result->own;
    if (own == NULL) {
        output_paragraph(out, 0, message_text(language, scope));
    } else if (own->finding == FINDING_WRONG_PATH && own->path_cost != ASTAR_INFINITY) {
        output_paragraph(out, 0,
                         SAY(language, MSG_TEST_OWN_H, {"yours", number_shown(own->path_cost).text},
                             {"best", number_shown(own->key.cost).text})
                             .text);
    }
}

void test_report_hookup(enum language language, const struct hookup *hookup, struct buffer *out) {
    struct sentence call = python_fact(&hookup->python, "call");
    output_paragraph(out, 0,
                     SAY(language, call.text[0] != '\0' ? MSG_TEST_FOUND : MSG_TEST_FOUND_SCRIPT,
                         {"call", call.text}, {"line", python_fact(&hookup->python, "line").text})
                         .text);
}

static void add_verdict(enum language language, const struct test_result *result,
                        struct buffer *out) {
    enum message verdict = result->failed > 0 ? MSG_TEST_ONLY_NO_PATH : MSG_TEST_PASSED;
    for (size_t i = 0; i < result->trials.count; i++) {
        const struct trial *trial = &result->trials.items[i];
        if (trial->finding != FINDING_NONE && trial->key.path.count > 0) {
            verdict = MSG_TEST_FAILED;
        }
    }
    size_t left = result->planned - result->trials.count;
    buffer_add(out, SAY(language, verdict, {"failed", number_count(result->failed).text},
                        {"count", number_count(result->trials.count).text})
                        .text);
    if (left > 0) {
        paragraph_join(out, language,
                       SAY(language, MSG_TEST_LEFT_OUT, {"left", number_count(left).text}).text);
    }
}

void test_report_text(enum language language, const struct test_result *result,
                      struct buffer *out) {
    const struct trial *smallest = result->smallest;
    struct buffer text = {0};
    add_verdict(language, result, &text);
    output_paragraph(out, 0, buffer_text(&text));
    ARRAY_FREE(&text);
    if (smallest == NULL) {
        add_success(language, result, out);
        return;
    }
    struct diagnosis first = result->diagnoses.items[0];
    bool is_grid = astar_map_is_grid(smallest->problem.map);
    if (result->own != NULL && diagnosis_shows_in(first, result->own)) {
        buffer_add(&text, message_text(language, is_grid ? MSG_TEST_OWN_GRID : MSG_TEST_OWN));
        add_paragraph(&text, out);
        add_evidence(language, first, result->own, out);
    }
    if (smallest != result->own) {
        add_map(smallest, &text);
        add_quotation(message_text(language, is_grid ? MSG_TEST_SMALLEST_GRID : MSG_TEST_SMALLEST),
                      &text, SIZE_MAX, out);
        add_evidence(language, first, smallest, out);
    }
    for (size_t i = 0; i < result->diagnoses.count; i++) {
        advice_write_cause(language, &result->diagnoses, i, smallest, &text);
        add_paragraph(&text, out);
    }
}

void test_report_brief(enum language language, const struct test_result *result,
                       struct buffer *out) {
    add_verdict(language, result, out);
    for (size_t i = 0; result->smallest != NULL && i < result->diagnoses.count; i++) {
        struct buffer cause = {0};
        advice_write_cause(language, &result->diagnoses, i, result->smallest, &cause);
        paragraph_join(out, language, buffer_text(&cause));
        ARRAY_FREE(&cause);
    }
}

enum exit_status test_report_refusal(const struct invocation *invocation,
                                     const struct hookup *hookup, const struct diagnostic *error) {
    output_error(invocation, error);
    if (hookup->python.needs_glue) {
        struct buffer out = {0};
        output_paragraph(&out, 0, message_text(invocation->language, MSG_PYTHON_GLUE));
        fprintf(stderr,
                "\n%s\n"
                "    def glue(graph, h, start, goal):\n"
                "        return a_star(graph, h, start, goal)\n\n"
                "    glue({\"S\": {\"A\": 1, \"G\": 5}, \"A\": {\"G\": 2}, \"G\": {}},\n"
                "         {\"S\": 3, \"A\": 2, \"G\": 0}, \"S\", \"G\")\n",
                buffer_text(&out));
        ARRAY_FREE(&out);
    }
    return EXIT_TROUBLE;
}

/* ---- For scripts ---- */

void test_report_json(const struct test_result *result, const struct hookup *hookup,
                      struct buffer *out) {
    const struct diagnoses *diagnoses = &result->diagnoses;
    bool is_right = result->smallest == NULL;
    struct json json = {.out = out};
    json_object(&json, NULL);
    json_bool(&json, "correct", is_right);
    json_count(&json, "problems", result->trials.count);
    json_count(&json, "failed", result->failed);
    json_text(&json, "diagnosis", is_right ? NULL : diagnosis_word(diagnoses->items[0]));
    json_array(&json, "diagnoses");
    /* Only the last can lack a word. */
    for (size_t i = 0; i < diagnoses->count && diagnosis_word(diagnoses->items[i]) != NULL; i++) {
        json_text(&json, NULL, diagnosis_word(diagnoses->items[i]));
    }
    json_end(&json);
    struct buffer text = {0};
    if (!is_right) {
        add_map(result->smallest, &text);
    }
    json_text(&json, "smallest", text.items);
    buffer_truncate(&text, 0);
    test_report_text(LANGUAGE_EN, result, &text);
    json_text(&json, "feedback", text.items);
    if (hookup != NULL) {
        json_text(&json, "call", python_fact(&hookup->python, "call").text);
    }
    json_end(&json);
    ARRAY_FREE(&text);
}
