#include "cli/reports/grade_report.h"

#include "base/file.h"
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/output.h"
#include "text/unicode.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const enum message verdict_names[VERDICT_COUNT] = {
    MSG_GRADE_RESULT_CORRECT, MSG_GRADE_RESULT_WRONG, MSG_GRADE_RESULT_NEEDS_A_LOOK,
    MSG_GRADE_RESULT_MISSING};

struct row {
    const struct pairing *pairing;
    enum verdict verdict;
    const struct exam *exam; /* these two are NULL unless a trace was marked */
    const struct paper *paper;
    const struct grade *grade; /* of its first wrong trace; a zeroed one if there is none */
    double score;
    const char *diagnosis;
    const char *diagnoses; /* all that fit, split by spaces */
    const char *feedback;
    const char *error; /* why it was not marked */
};

/* ---- Fields ---- */

static bool has_score(const struct row *row) {
    return row->verdict == VERDICT_CORRECT || row->verdict == VERDICT_WRONG;
}

/* What may have been misread has no wrong step, and no diagnosis. */
static const struct grade *grade_of(const struct row *row, size_t part) {
    static const struct grade unmarked = {.score = 0};
    return row->paper != NULL && has_score(row) ? &row->paper->items[part] : &unmarked;
}

/* 0 if it is right, or is wrong only in its path or its cost. */
static size_t wrong_step(const struct grade *grade) {
    return grade_is_correct(grade) ? 0 : replay_first_fault(&grade->replay)->step;
}

static astar_cost millionths(double score) {
    return llround(score * ASTAR_UNIT);
}

static struct number score_cell(const struct row *row) {
    return has_score(row) ? number_exact(millionths(row->score)) : (struct number){""};
}

static struct number count_cell(uint64_t count) {
    return count > 0 ? number_count(count) : (struct number){""};
}

static const char *file_of(const struct row *row) {
    return row->pairing->file != NULL ? row->pairing->file->path : "";
}

/* These two are the roster's, or else what the answer says. */
static const char *name_of(const struct row *row) {
    const struct pairing *pairing = row->pairing;
    const char *written = pairing->file != NULL ? pairing->file->cover.name.text : "";
    return pairing->student != NULL ? pairing->student->name : written;
}

static const char *id_of(const struct row *row) {
    const struct pairing *pairing = row->pairing;
    const char *written = pairing->file != NULL ? pairing->file->cover.student_id.text : "";
    return pairing->student != NULL ? pairing->student->id : written;
}

static const char *word_or(enum mistake mistake, const char *none) {
    return mistake != MISTAKE_NONE ? mistake_info(mistake)->word : none;
}

static struct sentence diagnoses_of(const struct grade *grade) {
    struct sentence words = {""};
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (grade->fits[mistake]) {
            sentence_join(&words, LANGUAGE_EN, mistake_info(mistake)->word);
        }
    }
    return words;
}

/* ---- JSON ---- */

static void add_json_text(struct json *json, const char *key, const char *text) {
    json_text(json, key, text[0] != '\0' ? text : NULL);
}

static void add_json_count(struct json *json, const char *key, uint64_t count) {
    if (count > 0) {
        json_count(json, key, count);
    } else {
        json_null(json, key);
    }
}

static void add_json_mark(struct json *json, const char *key, bool is_given, bool is_right) {
    if (is_given) {
        json_bool(json, key, is_right);
    } else {
        json_null(json, key);
    }
}

static void add_json_trace(struct json *json, const struct row *row) {
    const struct grade *grade = row->grade;
    const struct fault *fault = replay_first_fault(&grade->replay);
    add_json_count(json, "first_wrong_step", wrong_step(grade));
    add_json_text(json, "diagnosis", row->diagnosis);
    json_array(json, "expected");
    for (size_t i = 0;
         row->exam != NULL && fault->aspect <= ASPECT_VALUES && i < fault->expected_count; i++) {
        json_node(json, NULL, row->exam->problem->map, fault->expected[i].node);
    }
    json_end(json);
    json_array(json, "diagnoses");
    for (const char *at = row->diagnoses; *at != '\0'; at += strspn(at, " ")) {
        char *word = memory_copy_span(at, strcspn(at, " "));
        json_text(json, NULL, word);
        at += strlen(word);
        free(word);
    }
    json_end(json);
    json_cost(json, "score", has_score(row) ? millionths(row->score) : ASTAR_INFINITY);
    json_object(json, "parts");
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &grade->replay.marks[aspect];
        bool is_right = mark->first.kind == FAULT_NONE;
        add_json_mark(json, ask_words[ASK_ORDER + aspect], !is_right || mark->given > 0, is_right);
    }
    json_end(json);
}

static void add_json_runs(struct json *json, const struct row *whole) {
    json_array(json, "runs");
    for (size_t i = 0; i < whole->paper->count; i++) {
        struct row part = *whole;
        part.grade = grade_of(whole, i);
        struct sentence diagnoses = diagnoses_of(part.grade);
        part.score = part.grade->score;
        part.diagnosis = word_or(part.grade->mistake, "");
        part.diagnoses = diagnoses.text;
        json_object(json, NULL);
        json_text(json, "run", whole->exam->problem->tasks.runs[i]);
        json_bool(json, "correct", has_score(whole) && grade_is_correct(part.grade));
        add_json_trace(json, &part);
        json_end(json);
    }
    json_end(json);
}

static void add_json_questions(struct json *json, const struct exam *exam,
                               const struct paper *paper) {
    json_object(json, "asked");
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        if (exam->problem->tasks.asks[ask]) {
            add_json_mark(json, ask_words[ask], paper->says[ask] != SAYS_NOTHING,
                          paper->says[ask] == exam_verdict(exam, ask, LANGUAGE_EN, NULL));
        }
    }
    json_end(json);
}

static void add_json(struct report *report, const struct row *row) {
    struct json json = {.out = &report->rows};
    json_object(&json, NULL);
    add_json_text(&json, "file", file_of(row));
    json_bool(&json, "correct", row->verdict == VERDICT_CORRECT);
    json_text(&json, "verdict", verdict_word(row->verdict));
    add_json_trace(&json, row);
    if (row->paper != NULL && row->exam != NULL) {
        if (row->paper->count > 1) {
            add_json_runs(&json, row);
        }
        if (tasks_ask_about_h(&row->exam->problem->tasks)) {
            add_json_questions(&json, row->exam, row->paper);
        }
    }
    add_json_count(&json, "sheet", row->pairing->sheet);
    add_json_text(&json, "name", name_of(row));
    add_json_text(&json, "student_id", id_of(row));
    add_json_text(&json, row->error != NULL ? "error" : "feedback",
                  row->error != NULL ? row->error : row->feedback);
    json_end(&json);
}

/* ---- CSV ---- */

static void add_csv(struct report *report, const struct row *row) {
    struct table *table = &report->table;
    table_put(table, "file", file_of(row));
    table_put(table, "correct", row->verdict == VERDICT_CORRECT ? "true" : "false");
    table_put(table, "first_wrong_step", count_cell(wrong_step(row->grade)).text);
    table_put(table, "diagnosis", row->diagnosis);
    table_put(table, "feedback", row->error != NULL ? "" : row->feedback);
    table_put(table, "error", row->error != NULL ? row->error : "");
    table_put(table, "score", score_cell(row).text);
    table_put(table, "diagnoses", row->diagnoses);
    table_put(table, "sheet", count_cell(row->pairing->sheet).text);
    table_put(table, "name", name_of(row));
    table_put(table, "student_id", id_of(row));
    table_put(table, "verdict", verdict_word(row->verdict));
    table_end_row(table);
    table_release(table, &report->rows);
}

/* ---- For people ---- */

static struct sentence heading_of(const struct row *row, enum language language) {
    static const enum message wrong_headings[2][2] = {
        {MSG_GRADE_HEADING_ENDING, MSG_GRADE_HEADING_ENDING_NAMED},
        {MSG_GRADE_HEADING_WRONG, MSG_GRADE_HEADING_NAMED},
    };
    const struct grade *grade = row->grade;
    size_t step = replay_first_fault(&grade->replay)->step;
    enum message heading = row->verdict == VERDICT_WRONG && row->paper != NULL &&
                                   row->paper->count == 1 && !grade_is_correct(grade) &&
                                   (step > 0 || !grade->answer.has_no_goal)
                               ? wrong_headings[step > 0][grade->mistake != MISTAKE_NONE]
                               : MSG_GRADE_HEADING;
    /* The words that scripts read are English. */
    const char *mistake = language == LANGUAGE_EN
                              ? word_or(grade->mistake, "")
                              : message_text(language, mistake_info(grade->mistake)->summary);
    return SAY(language, heading, {"file", file_of(row)},
               {"result", message_text(language, verdict_names[row->verdict])},
               {"step", number_count(step).text}, {"mistake", mistake});
}

static void add_text(struct report *report, const struct row *row) {
    enum language language = report->invocation->language;
    struct table *table = &report->table;
    struct number score = score_cell(row);
    if (report->has_sheets) {
        table_add(table, 'r', MSG_GRADE_COLUMN_SHEET, count_cell(row->pairing->sheet).text);
    }
    if (report->has_roster) {
        table_add(table, 'l', MSG_CLASS_COLUMN_ID, id_of(row));
        table_add(table, 'l', MSG_CLASS_COLUMN_NAME,
                  row->pairing->student != NULL ? name_of(row) : file_of(row));
    } else {
        table_add(table, 'l', MSG_GRADE_COLUMN_FILE, file_of(row));
    }
    table_add(table, 'l', MSG_COLUMN_RESULT, message_text(language, verdict_names[row->verdict]));
    table_add(table, 'r', MSG_GRADE_COLUMN_SCORE, score.text);
    table_add(table, 'r', MSG_GRADE_COLUMN_STEP, count_cell(wrong_step(row->grade)).text);
    bool is_unexplained = row->verdict == VERDICT_WRONG && row->diagnosis[0] == '\0';
    table_add(table, 'l', MSG_GRADE_COLUMN_DIAGNOSIS, is_unexplained ? "-" : row->diagnosis);
    table_end_row(table);
    if (row->verdict == VERDICT_MISSING) {
        return;
    }
    buffer_add(&report->rows, report->rows.count > 0 ? "\n" : "");
    output_line(&report->rows, heading_of(row, language).text);
    if (row->error == NULL) {
        output_paragraph(&report->rows, 2, row->feedback);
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
    struct table table = {.language = language};
    for (size_t count = most; count > 0; count--) {
        for (size_t i = 1; i <= MISTAKE_COUNT; i++) {
            enum mistake mistake = (enum mistake)(i % MISTAKE_COUNT);
            if (mistakes[mistake] == count) {
                table_add(&table, 'r', MSG_GRADE_COLUMN_COUNT, number_count(count).text);
                table_add(&table, 'l', MSG_GRADE_COLUMN_DIAGNOSIS, word_or(mistake, "-"));
                table_add(&table, 'l', MSG_GRADE_COLUMN_MEANING,
                          message_text(language, mistake_info(mistake)->summary));
                table_end_row(&table);
            }
        }
    }
    buffer_add(out, most > 0 ? "\n" : "");
    table_finish(&table, out);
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
        buffer_add(&line, SAY(language, report->has_roster ? MSG_CLASS_ABSENT : MSG_CLASS_MISSING,
                              {"count", number_count(verdicts[VERDICT_MISSING]).text})
                              .text);
        buffer_add(&line, buffer_text(&report->missing));
        output_paragraph(out, 0, buffer_text(&line));
        ARRAY_FREE(&line);
    }
    add_mistakes(out, language, report->mistakes);
}

/* ---- The whole ---- */

bool report_spares_inputs(const struct invocation *invocation, const struct homework *homework,
                          const struct pile *pile, struct diagnostic *error) {
    const char *out = flag_value(invocation, "out");
    bool is_input = false;
    for (size_t i = 0; out != NULL && i < pile->count; i++) {
        is_input |= file_is_read_from(out, pile->items[i].path);
    }
    for (size_t i = 0; out != NULL && i < homework->count; i++) {
        char *roster = file_beside(homework->items[i].map, HOMEWORK_ROSTER);
        is_input |=
            file_is_read_from(out, homework->items[i].map) || file_is_read_from(out, roster);
        free(roster);
    }
    return !is_input || FAIL(error, ((struct place){out, 0}), MSG_OUT_IS_INPUT, NO_FILLS);
}

struct report report_begin(const struct invocation *invocation, const struct homework *homework) {

    struct report report = {invocation, REPORT_TEXT, homework->count > 0,
                            homework->roster.count > 0, .table.language = invocation->language};
    bool is_for_a_spreadsheet =
        report.has_sheets || report.has_roster || flag_given(invocation, "out");
    if (flag_is(invocation, "format", "json")) {
        report.format = REPORT_JSON;
    } else if (flag_is(invocation, "format", "csv") ||
               (is_for_a_spreadsheet && !flag_given(invocation, "format"))) {
        report.format = REPORT_CSV;
        report.table.style = TABLE_CSV;
        bool is_saved = flag_given(invocation, "out") && !flag_is(invocation, "out", "-");
        buffer_add(&report.rows, is_saved ? TABLE_BYTE_ORDER_MARK : "");
    }
    return report;
}

enum language report_language(const struct report *report) {
    return report->format == REPORT_TEXT ? report->invocation->language : LANGUAGE_EN;
}

static void add_row(struct report *report, struct row row) {
    static void (*const writers[])(struct report *, const struct row *) = {
        [REPORT_TEXT] = add_text, [REPORT_CSV] = add_csv, [REPORT_JSON] = add_json};
    row.grade = grade_of(&row, row.paper != NULL ? paper_first_wrong(row.paper) : 0);
    struct sentence diagnoses = diagnoses_of(row.grade);
    if (row.diagnoses == NULL) {
        row.diagnosis = word_or(row.grade->mistake, "");
        row.diagnoses = diagnoses.text;
    }
    report->count++;
    report->verdicts[row.verdict]++;
    writers[report->format](report, &row);
}

void report_add_paper(struct report *report, const struct pairing *pairing, const struct exam *exam,
                      const struct paper *paper) {
    struct buffer feedback = {0};
    paper_write_feedback(report_language(report), exam, paper, &feedback);
    /* An answer counts once for a mistake, however many of its parts make it. */
    bool is_counted[MISTAKE_COUNT] = {false};
    for (size_t i = 0; paper->verdict == VERDICT_WRONG && i < paper->count; i++) {
        enum mistake mistake = paper->items[i].mistake;
        if (!grade_is_correct(&paper->items[i]) && !is_counted[mistake]) {
            report->mistakes[mistake]++;
            is_counted[mistake] = true;
        }
    }
    add_row(report, (struct row){pairing, paper->verdict, exam, paper, .score = paper->score,
                                 .feedback = buffer_text(&feedback)});
    ARRAY_FREE(&feedback);
}

void report_add_judgment(struct report *report, const struct pairing *pairing, bool is_correct,
                         const char *diagnoses, const char *feedback) {
    char *first = memory_copy_span(diagnoses, strcspn(diagnoses, " "));
    add_row(report,
            (struct row){pairing, is_correct ? VERDICT_CORRECT : VERDICT_WRONG, .score = is_correct,
                         .diagnosis = first, .diagnoses = diagnoses, .feedback = feedback});
    free(first);
}

void report_add_doubt(struct report *report, const struct pairing *pairing,
                      const struct diagnostic *doubt) {
    output_error(report->invocation, doubt);
    add_row(report, (struct row){pairing, VERDICT_NEEDS_A_LOOK,
                                 .error = diagnostic_text(doubt, report_language(report)).text});
}

void report_add_missing(struct report *report, const struct pairing *pairing) {
    const struct student *student = pairing->student;
    /* A name may hold a comma. */
    const char *between = student != NULL ? "; " : ", ";
    buffer_add(&report->missing, report->missing.count > 0 ? between : " ");
    unicode_add_safe(&report->missing,
                     student != NULL ? student_label(student) : number_count(pairing->sheet).text);
    enum message why = student != NULL ? MSG_CLASS_NOTHING_FROM_STUDENT : MSG_CLASS_NO_ANSWER;
    add_row(report, (struct row){pairing, VERDICT_MISSING,
                                 .error = message_text(report_language(report), why)});
}

static bool print(struct report *report) {
    struct buffer *out = &report->rows;
    bool is_one = report->count == 1 && !report->has_sheets && !report->has_roster;
    if (report->format == REPORT_TEXT && !is_one) {
        buffer_truncate(out, flag_given(report->invocation, "feedback") ? out->count : 0);
        buffer_add(out, out->count > 0 ? "\n" : "");
        table_release(&report->table, out);
        buffer_add(out, "\n");
        add_count(out, report);
    }
    if (destination_write(report->invocation, out) != EXIT_YES) {
        return false;
    }
    /* JSON and CSV hold a row an answer and nothing else, so there the count is a note. */
    if (report->format != REPORT_TEXT && !is_one) {
        add_count(out, report);
        fflush(stdout);
        fputs(buffer_text(out), stderr);
    }
    return true;
}

enum exit_status report_end(struct report *report, bool prints) {
    bool is_printed = prints && print(report);
    table_finish(&report->table, &report->rows); /* only to free it */
    ARRAY_FREE(&report->rows);
    ARRAY_FREE(&report->missing);
    if (!is_printed || report->verdicts[VERDICT_NEEDS_A_LOOK] > 0) {
        return EXIT_TROUBLE;
    }
    return report->verdicts[VERDICT_CORRECT] < report->count ? EXIT_NO : EXIT_YES;
}
