#include "cli/reports/grade_report.h"

#include "cli/output.h"
#include "text/escape.h"

#include <math.h>
#include <stdio.h>

static const enum message verdict_names[VERDICT_COUNT] = {
    MSG_GRADE_RESULT_CORRECT, MSG_GRADE_RESULT_WRONG, MSG_GRADE_RESULT_NEEDS_A_LOOK,
    MSG_GRADE_RESULT_MISSING};

struct row {
    struct sender sender;
    enum verdict verdict;
    const struct exam *exam; /* these two are NULL unless it was marked */
    const struct paper *paper;
    const struct grade *grade; /* of its first wrong trace; a zeroed one if it was not marked */
    const char *comment;       /* the feedback, or why it was not marked */
};

/* ---- Fields ---- */

/* A path or a cost is wrong at no step. */
static struct number step_or(const struct grade *grade, struct number none) {
    size_t step = replay_first_fault(&grade->replay)->step;
    return !grade_is_correct(grade) && step > 0 ? number_count(step) : none;
}

static struct number score_text(double score) {
    return number_exact(llround(score * ASTAR_UNIT));
}

static struct number score_or(const struct row *row, struct number none) {
    bool has_score = row->paper != NULL && row->verdict != VERDICT_NEEDS_A_LOOK;
    return has_score ? score_text(row->paper->score) : none;
}

static struct number sheet_or(const struct row *row, struct number none) {
    return row->sender.sheet > 0 ? number_count(row->sender.sheet) : none;
}

static const char *word_or(enum mistake mistake, const char *none) {
    return mistake != MISTAKE_NONE ? mistake_info(mistake)->word : none;
}

static void add_diagnoses(struct buffer *out, const struct grade *grade, const char *quote,
                          const char *between) {
    const char *before = "";
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (grade->fits[mistake]) {
            buffer_format(out, "%s%s%s%s", before, quote, mistake_info(mistake)->word, quote);
            before = between;
        }
    }
}

/* ---- JSON ---- */

static void add_json_text(struct buffer *out, const char *key, const char *text) {
    buffer_format(out, ", \"%s\": ", key);
    if (text[0] == '\0') {
        buffer_add(out, "null");
    } else {
        escape_json(out, text);
    }
}

static void add_json_trace(struct buffer *out, const astar_map *map, const struct grade *grade,
                           struct number score) {
    static const char *const keys[ASPECT_COUNT] = {"order",  "values", "open",
                                                   "closed", "path",   "cost"};
    const struct fault *fault = replay_first_fault(&grade->replay);
    buffer_format(out, ", \"first_wrong_step\": %s", step_or(grade, (struct number){"null"}).text);
    add_json_text(out, "diagnosis", word_or(grade->mistake, ""));
    astar_node expected[EXPECTED_LISTED] = {0};
    for (size_t i = 0; i < fault->expected_count; i++) {
        expected[i] = fault->expected[i].node;
    }
    buffer_add(out, ", \"expected\": ");
    json_nodes(out, map, expected, fault->aspect <= ASPECT_VALUES ? fault->expected_count : 0);
    buffer_add(out, ", \"diagnoses\": [");
    add_diagnoses(out, grade, "\"", ", ");
    buffer_format(out, "], \"score\": %s, \"parts\": {", score.text);
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &grade->replay.marks[aspect];
        const char *if_right = mark->given > 0 ? "true" : "null";
        buffer_format(out, "%s\"%s\": %s", aspect > 0 ? ", " : "", keys[aspect],
                      mark->first.kind != FAULT_NONE ? "false" : if_right);
    }
    buffer_add(out, "}");
}

static void add_json_tasks(struct buffer *out, const struct exam *exam, const struct paper *paper) {
    for (size_t i = 0; paper->count > 1 && i < paper->count; i++) {
        const struct grade *grade = &paper->items[i];
        buffer_add(out, i == 0 ? ", \"runs\": [{\"run\": " : ", {\"run\": ");
        escape_json(out, exam->problem->tasks.runs[i]);
        buffer_format(out, ", \"correct\": %s", grade_is_correct(grade) ? "true" : "false");
        add_json_trace(out, exam->problem->map, grade, score_text(grade->score));
        buffer_add(out, i + 1 == paper->count ? "}]" : "}");
    }
    const char *before = ", \"asked\": {";
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        if (exam->problem->tasks.asks[ask]) {
            bool is_right = paper->says[ask] == exam_verdict(exam, ask, LANGUAGE_EN, NULL);
            const char *if_wrong = paper->says[ask] == SAYS_NOTHING ? "null" : "false";
            buffer_format(out, "%s\"%s\": %s", before, ask_words[ask],
                          is_right ? "true" : if_wrong);
            before = ", ";
        }
    }
    buffer_add(out, tasks_ask_about_h(&exam->problem->tasks) ? "}" : "");
}

static void add_json(struct report *report, const struct row *row) {
    struct buffer *out = &report->rows;
    buffer_add(out, "{\"file\": ");
    if (row->verdict == VERDICT_MISSING) {
        buffer_add(out, "null");
    } else {
        escape_json(out, row->sender.file);
    }
    buffer_format(out, ", \"correct\": %s", row->verdict == VERDICT_CORRECT ? "true" : "false");
    add_json_text(out, "verdict", verdict_word(row->verdict));
    add_json_trace(out, row->exam != NULL ? row->exam->problem->map : NULL, row->grade,
                   score_or(row, (struct number){"null"}));
    if (row->paper != NULL && row->exam != NULL) {
        add_json_tasks(out, row->exam, row->paper);
    }
    buffer_format(out, ", \"sheet\": %s", sheet_or(row, (struct number){"null"}).text);
    add_json_text(out, "name", row->sender.cover->name.text);
    add_json_text(out, "student_id", row->sender.cover->student_id.text);
    add_json_text(out, row->paper != NULL ? "feedback" : "error", row->comment);
    buffer_add(out, "}\n");
}

/* ---- CSV ---- */

static void add_csv(struct report *report, const struct row *row) {
    struct number step = step_or(row->grade, (struct number){""});
    struct number score = score_or(row, (struct number){""});
    struct number sheet = sheet_or(row, (struct number){""});
    struct buffer diagnoses = {0};
    add_diagnoses(&diagnoses, row->grade, "", " ");
    const char *cells[] = {
        row->sender.file,
        row->verdict == VERDICT_CORRECT ? "true" : "false",
        step.text,
        word_or(row->grade->mistake, ""),
        row->paper != NULL ? row->comment : "",
        row->paper != NULL ? "" : row->comment,
        score.text,
        buffer_text(&diagnoses),
        sheet.text,
        row->sender.cover->name.text,
        row->sender.cover->student_id.text,
        verdict_word(row->verdict),
    };
    table_write_row("llllllllllll", cells, NULL, TABLE_CSV, &report->rows);
    ARRAY_FREE(&diagnoses);
}

/* ---- For people ---- */

static struct sentence heading_of(const struct row *row, enum language language) {
    static const enum message wrong_headings[2][2] = {
        {MSG_GRADE_HEADING_ENDING, MSG_GRADE_HEADING_ENDING_NAMED},
        {MSG_GRADE_HEADING_WRONG, MSG_GRADE_HEADING_NAMED},
    };
    const struct grade *grade = row->grade;
    size_t step = replay_first_fault(&grade->replay)->step;
    enum message heading = row->paper != NULL && row->paper->count == 1 && !grade_is_correct(grade)
                               ? wrong_headings[step > 0][grade->mistake != MISTAKE_NONE]
                               : MSG_GRADE_HEADING;
    /* The words that scripts read are English. */
    const char *mistake = language == LANGUAGE_EN
                              ? word_or(grade->mistake, "")
                              : message_text(language, mistake_info(grade->mistake)->summary);
    return SAY(language, heading, {"file", row->sender.file},
               {"result", message_text(language, verdict_names[row->verdict])},
               {"step", number_count(step).text}, {"mistake", mistake});
}

static void add_text(struct report *report, const struct row *row) {
    enum language language = report->invocation->language;
    struct table *table = &report->table;
    struct number score = score_or(row, (struct number){""});
    if (report->is_of_class) {
        table_add(table, sheet_or(row, (struct number){""}).text);
    }
    table_add(table, row->sender.file);
    table_add(table, message_text(language, verdict_names[row->verdict]));
    table_add(table, score.text);
    table_add(table, step_or(row->grade, (struct number){""}).text);
    table_add(table, word_or(row->grade->mistake, row->verdict == VERDICT_WRONG ? "-" : ""));
    if (row->verdict == VERDICT_MISSING) {
        return;
    }
    buffer_add(&report->rows, report->rows.count > 0 ? "\n" : "");
    output_line(&report->rows, heading_of(row, language).text);
    if (row->paper != NULL) {
        output_paragraph(&report->rows, 2, row->comment);
    }
    if (row->verdict == VERDICT_WRONG) {
        output_paragraph(&report->rows, 2,
                         SAY(language, MSG_GRADE_SCORE, {"score", score.text}).text);
    }
}

/* The most common mistake comes first. */
static void add_mistakes(struct buffer *out, enum language language, const size_t *mistakes) {
    size_t most = 0;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        most = mistakes[mistake] > most ? mistakes[mistake] : most;
    }
    if (most == 0) {
        return;
    }
    struct table table = {.columns = "rll"};
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_COUNT));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_DIAGNOSIS));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_MEANING));
    for (size_t count = most; count > 0; count--) {
        for (size_t i = 1; i <= MISTAKE_COUNT; i++) {
            enum mistake mistake = (enum mistake)(i % MISTAKE_COUNT);
            if (mistakes[mistake] == count) {
                table_add(&table, number_count(count).text);
                table_add(&table, word_or(mistake, "-"));
                table_add(&table, message_text(language, mistake_info(mistake)->summary));
            }
        }
    }
    buffer_add(out, "\n");
    table_write(&table, TABLE_TEXT, out);
    table_free(&table);
}

static void add_count(struct buffer *out, const struct report *report) {
    enum language language = report->invocation->language;
    const size_t *verdicts = report->verdicts;
    output_line(out, SAY(language, MSG_GRADE_TOTALS,
                         {"count", number_count(report->count - verdicts[VERDICT_MISSING]).text},
                         {"correct", number_count(verdicts[VERDICT_CORRECT]).text},
                         {"wrong", number_count(verdicts[VERDICT_WRONG]).text},
                         {"doubtful", number_count(verdicts[VERDICT_NEEDS_A_LOOK]).text})
                         .text);
    if (verdicts[VERDICT_MISSING] > 0) {
        struct buffer line = {0};
        buffer_add(&line, SAY(language, MSG_CLASS_MISSING,
                              {"count", number_count(verdicts[VERDICT_MISSING]).text})
                              .text);
        buffer_add(&line, buffer_text(&report->missing));
        output_paragraph(out, 0, buffer_text(&line));
        ARRAY_FREE(&line);
    }
    add_mistakes(out, language, report->mistakes);
}

/* ---- The whole ---- */

struct report report_begin(const struct invocation *invocation, bool is_of_class) {
    static const enum message heads[] = {MSG_GRADE_COLUMN_SHEET,  MSG_GRADE_COLUMN_FILE,
                                         MSG_GRADE_COLUMN_RESULT, MSG_GRADE_COLUMN_SCORE,
                                         MSG_GRADE_COLUMN_STEP,   MSG_GRADE_COLUMN_DIAGNOSIS};
    struct report report = {invocation, REPORT_TEXT, is_of_class,
                            .table.columns = is_of_class ? "rllrrl" : "llrrl"};
    if (flag_is(invocation, "format", "json")) {
        report.format = REPORT_JSON;
    } else if (flag_is(invocation, "format", "csv") ||
               (is_of_class && flag_value(invocation, "format") == NULL)) {
        report.format = REPORT_CSV;
        buffer_add(&report.rows, "file,correct,first_wrong_step,diagnosis,feedback,error,score,"
                                 "diagnoses,sheet,name,student_id,verdict\n");
    }
    for (size_t i = !is_of_class; i < COUNT_OF(heads); i++) {
        table_add(&report.table, message_text(invocation->language, heads[i]));
    }
    return report;
}

static enum language language_of_rows(const struct report *report) {
    return report->format == REPORT_TEXT ? report->invocation->language : LANGUAGE_EN;
}

static void add_row(struct report *report, struct row row) {
    static void (*const writers[])(struct report *, const struct row *) = {
        [REPORT_TEXT] = add_text, [REPORT_CSV] = add_csv, [REPORT_JSON] = add_json};
    const struct grade unmarked = {.score = 0};
    row.grade = row.paper != NULL ? &row.paper->items[paper_first_wrong(row.paper)] : &unmarked;
    report->count++;
    report->verdicts[row.verdict]++;
    writers[report->format](report, &row);
}

void report_add_paper(struct report *report, struct sender sender, const struct exam *exam,
                      const struct paper *paper) {
    struct buffer feedback = {0};
    paper_write_feedback(language_of_rows(report), exam, paper, &feedback);
    /* An answer counts once for a mistake, however many of its parts make it. */
    bool is_counted[MISTAKE_COUNT] = {false};
    for (size_t i = 0; i < paper->count; i++) {
        enum mistake mistake = paper->items[i].mistake;
        if (!grade_is_correct(&paper->items[i]) && !is_counted[mistake]) {
            report->mistakes[mistake]++;
            is_counted[mistake] = true;
        }
    }
    add_row(report,
            (struct row){sender, paper->verdict, exam, paper, .comment = buffer_text(&feedback)});
    ARRAY_FREE(&feedback);
}

void report_add_unreadable(struct report *report, struct sender sender,
                           const struct diagnostic *error) {
    output_error(report->invocation, error);
    add_row(report, (struct row){sender, VERDICT_NEEDS_A_LOOK,
                                 .comment = diagnostic_text(error, language_of_rows(report)).text});
}

void report_add_missing(struct report *report, uint64_t sheet) {
    const struct cover none = {0};
    buffer_format(&report->missing, "%s%s", report->missing.count > 0 ? ", " : " ",
                  number_count(sheet).text);
    add_row(report,
            (struct row){{"", sheet, &none},
                         VERDICT_MISSING,
                         .comment = message_text(language_of_rows(report), MSG_CLASS_NO_ANSWER)});
}

static void print(struct report *report) {
    struct buffer *out = &report->rows;
    bool is_one = report->count == 1 && !report->is_of_class;
    if (report->format == REPORT_TEXT && !is_one) {
        buffer_truncate(out, flag_value(report->invocation, "feedback") != NULL ? out->count : 0);
        buffer_add(out, out->count > 0 ? "\n" : "");
        table_write(&report->table, TABLE_TEXT, out);
        buffer_add(out, "\n");
        add_count(out, report);
    }
    output_flush(out);
    /* JSON and CSV hold a row an answer and nothing else, so there the count is a note. */
    if (report->format != REPORT_TEXT && !is_one) {
        add_count(out, report);
        fflush(stdout);
        fputs(buffer_text(out), stderr);
    }
}

enum exit_status report_end(struct report *report, bool prints) {
    if (prints) {
        print(report);
    }
    ARRAY_FREE(&report->rows);
    ARRAY_FREE(&report->missing);
    table_free(&report->table);
    if (!prints || report->verdicts[VERDICT_NEEDS_A_LOOK] > 0) {
        return EXIT_TROUBLE;
    }
    return report->verdicts[VERDICT_CORRECT] < report->count ? EXIT_NO : EXIT_YES;
}
