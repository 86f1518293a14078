/* astar grade: hand traces marked, a row each, with a count of the class's mistakes. */
#include "cli/input.h"
#include "cli/output.h"
#include "exercises/marking/feedback.h"
#include "text/escape.h"
#include "text/number.h"

#include "cli/runs.h"
#include <math.h>
#include <stdio.h>

enum result {
    RESULT_CORRECT,
    RESULT_WRONG,
    RESULT_UNREADABLE,
    RESULT_COUNT
};

static const enum message result_words[RESULT_COUNT] = {
    MSG_GRADE_RESULT_CORRECT, MSG_GRADE_RESULT_WRONG, MSG_GRADE_RESULT_UNREADABLE};

struct paper {
    const char *file;
    enum result result;
    struct grade grade;
    char *comment; /* the feedback, or why it could not be read */
};

struct pile {
    ARRAY_OF(struct paper);
    size_t results[RESULT_COUNT];
    size_t mistakes[MISTAKE_COUNT]; /* among the wrong answers */
};

static bool is_for_people(const struct invocation *invocation) {
    return !flag_is(invocation, "format", "json") && !flag_is(invocation, "format", "csv");
}

static struct paper mark_file(const struct invocation *invocation, struct grader *grader,
                              const char *file) {
    enum language language = is_for_people(invocation) ? invocation->language : LANGUAGE_EN;
    struct paper paper = {.file = file, .result = RESULT_UNREADABLE};
    struct source source;
    struct diagnostic error;
    struct buffer comment = {0};
    if (source_read(file, flag_value(invocation, "encoding"), &source, &error) &&
        grader_mark(grader, &source, &paper.grade, &error)) {
        paper.result = grade_is_correct(&paper.grade) ? RESULT_CORRECT : RESULT_WRONG;
        feedback_write(language, grader, &paper.grade, &comment);
    } else {
        output_error(invocation, &error);
        buffer_add(&comment, diagnostic_text(&error, language).text);
    }
    paper.comment = buffer_release(&comment);

    source_free(&source);
    return paper;
}

/* A path or a cost is wrong at no step. */
static struct number step_or(const struct paper *paper, struct number none) {
    size_t step = replay_first_fault(&paper->grade.replay)->step;
    return paper->result == RESULT_WRONG && step > 0 ? number_count(step) : none;
}

static struct number score_or(const struct paper *paper, struct number none) {
    return paper->result != RESULT_UNREADABLE
               ? number_exact(llround(paper->grade.score * ASTAR_UNIT))
               : none;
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

static void add_parts(struct buffer *out, const struct replay *replay) {
    static const char *const keys[ASPECT_COUNT] = {"order",  "values", "open",
                                                   "closed", "path",   "cost"};
    for (enum aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const struct mark *mark = &replay->marks[aspect];
        const char *if_right = mark->given > 0 ? "true" : "null";
        buffer_format(out, "%s\"%s\": %s", aspect > 0 ? ", " : "", keys[aspect],
                      mark->first.kind != FAULT_NONE ? "false" : if_right);
    }
}

static const char *word_or(enum mistake mistake, const char *none) {
    return mistake != MISTAKE_NONE ? mistake_info(mistake)->word : none;
}

static void add_json(struct buffer *out, const astar_map *map, const struct paper *paper) {
    const struct fault *fault = replay_first_fault(&paper->grade.replay);
    buffer_add(out, "{\"file\": ");
    escape_json(out, paper->file);
    buffer_format(out, ", \"correct\": %s, \"first_wrong_step\": %s, \"diagnosis\": ",
                  paper->result == RESULT_CORRECT ? "true" : "false",
                  step_or(paper, (struct number){"null"}).text);
    if (paper->grade.mistake == MISTAKE_NONE) {
        buffer_add(out, "null");
    } else {
        escape_json(out, mistake_info(paper->grade.mistake)->word);
    }
    astar_node expected[EXPECTED_LISTED] = {0};
    for (size_t i = 0; i < fault->expected_count; i++) {
        expected[i] = fault->expected[i].node;
    }
    buffer_add(out, ", \"expected\": ");
    json_nodes(out, map, expected,
               fault->aspect == ASPECT_ORDER || fault->aspect == ASPECT_VALUES
                   ? fault->expected_count
                   : 0);
    buffer_add(out, ", \"diagnoses\": [");
    add_diagnoses(out, &paper->grade, "\"", ", ");
    buffer_format(out, "], \"score\": %s, \"parts\": {",
                  score_or(paper, (struct number){"null"}).text);
    add_parts(out, &paper->grade.replay);
    buffer_add(out, "}");
    buffer_add(out, paper->result == RESULT_UNREADABLE ? ", \"error\": " : ", \"feedback\": ");
    escape_json(out, paper->comment);
    buffer_add(out, "}\n");
}

static void add_csv(struct buffer *out, const struct pile *pile) {
    buffer_add(out, "file,correct,first_wrong_step,diagnosis,feedback,error,score,diagnoses\n");
    for (size_t i = 0; i < pile->count; i++) {
        const struct paper *paper = &pile->items[i];
        bool is_read = paper->result != RESULT_UNREADABLE;
        struct number step = step_or(paper, (struct number){""});
        struct number score = score_or(paper, (struct number){""});
        struct buffer diagnoses = {0};
        add_diagnoses(&diagnoses, &paper->grade, "", " ");
        const char *cells[] = {
            paper->file,
            paper->result == RESULT_CORRECT ? "true" : "false",
            step.text,
            word_or(paper->grade.mistake, ""),
            is_read ? paper->comment : "",
            is_read ? "" : paper->comment,
            score.text,
            buffer_text(&diagnoses),
        };
        table_write_row("llllllll", cells, NULL, TABLE_CSV, out);
        ARRAY_FREE(&diagnoses);
    }
}

static void add_rows(struct buffer *out, enum language language, const struct pile *pile) {
    struct table table = {.columns = "llrrl"};
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_FILE));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_RESULT));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_SCORE));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_STEP));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_DIAGNOSIS));
    for (size_t i = 0; i < pile->count; i++) {
        const struct paper *paper = &pile->items[i];
        table_add(&table, paper->file);
        table_add(&table, message_text(language, result_words[paper->result]));
        table_add(&table, score_or(paper, (struct number){""}).text);
        table_add(&table, step_or(paper, (struct number){""}).text);
        table_add(&table, word_or(paper->grade.mistake, paper->result == RESULT_WRONG ? "-" : ""));
    }
    table_write(&table, TABLE_TEXT, out);
    table_free(&table);
}

/* The most common mistake comes first. */
static void add_count(struct buffer *out, enum language language, const struct pile *pile) {
    output_line(out, SAY(language, MSG_GRADE_TOTALS, {"count", number_count(pile->count).text},
                         {"correct", number_count(pile->results[RESULT_CORRECT]).text},
                         {"wrong", number_count(pile->results[RESULT_WRONG]).text},
                         {"unreadable", number_count(pile->results[RESULT_UNREADABLE]).text})
                         .text);
    if (pile->results[RESULT_WRONG] == 0) {
        return;
    }
    struct table table = {.columns = "rll"};
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_COUNT));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_DIAGNOSIS));
    table_add(&table, message_text(language, MSG_GRADE_COLUMN_MEANING));
    for (size_t count = pile->count; count > 0; count--) {
        for (size_t i = 1; i <= MISTAKE_COUNT; i++) {
            enum mistake mistake = (enum mistake)(i % MISTAKE_COUNT);
            if (pile->mistakes[mistake] == count) {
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

static void add_feedback(struct buffer *out, enum language language, const struct paper *paper) {
    static const enum message wrong_headings[2][2] = {
        {MSG_GRADE_HEADING_ENDING, MSG_GRADE_HEADING_ENDING_NAMED},
        {MSG_GRADE_HEADING_WRONG, MSG_GRADE_HEADING_NAMED},
    };
    const struct grade *grade = &paper->grade;
    size_t step = replay_first_fault(&grade->replay)->step;
    enum message heading = paper->result == RESULT_WRONG
                               ? wrong_headings[step > 0][grade->mistake != MISTAKE_NONE]
                               : MSG_GRADE_HEADING;
    /* The words that scripts read are English. */
    const char *mistake = language == LANGUAGE_EN
                              ? word_or(grade->mistake, "")
                              : message_text(language, mistake_info(grade->mistake)->summary);
    output_line(out, SAY(language, heading, {"file", paper->file},
                         {"result", message_text(language, result_words[paper->result])},
                         {"step", number_count(step).text}, {"mistake", mistake})
                         .text);
    if (paper->result != RESULT_UNREADABLE) {
        output_paragraph(out, 2, paper->comment);
    }
    if (paper->result == RESULT_WRONG) {
        output_paragraph(
            out, 2,
            SAY(language, MSG_GRADE_SCORE, {"score", score_or(paper, (struct number){""}).text})
                .text);
    }
}

static void add_text(struct buffer *out, const struct invocation *invocation,
                     const struct pile *pile) {
    if (pile->count == 1) {
        add_feedback(out, invocation->language, &pile->items[0]);
        return;
    }
    for (size_t i = 0; flag_value(invocation, "feedback") != NULL && i < pile->count; i++) {
        add_feedback(out, invocation->language, &pile->items[i]);
        buffer_add(out, "\n");
    }
    add_rows(out, invocation->language, pile);
    buffer_add(out, "\n");
    add_count(out, invocation->language, pile);
}

static void report(const struct invocation *invocation, const astar_map *map,
                   const struct pile *pile) {
    struct buffer out = {0};
    if (is_for_people(invocation)) {
        add_text(&out, invocation, pile);
    } else if (flag_is(invocation, "format", "csv")) {
        add_csv(&out, pile);
    } else {
        for (size_t i = 0; i < pile->count; i++) {
            add_json(&out, map, &pile->items[i]);
        }
    }
    output_flush(&out);
    /* JSON and CSV hold a row an answer and nothing else, so there the count is a note. */
    if (!is_for_people(invocation) && pile->count > 1) {
        add_count(&out, invocation->language, pile);
        fflush(stdout);
        fputs(buffer_text(&out), stderr);
    }
    ARRAY_FREE(&out);
}

static enum exit_status mark_all(const struct invocation *invocation, struct grader *grader) {
    struct pile pile = {0};
    for (size_t i = 1; i < invocation->operands.count; i++) {
        struct paper paper = mark_file(invocation, grader, invocation->operands.items[i]);
        pile.results[paper.result]++;
        pile.mistakes[paper.grade.mistake] += paper.result == RESULT_WRONG;
        ARRAY_PUSH(&pile, paper);
    }
    report(invocation, grader->map, &pile);
    for (size_t i = 0; i < pile.count; i++) {
        free(pile.items[i].comment);
        grade_free(&pile.items[i].grade);
    }
    ARRAY_FREE(&pile);
    if (pile.results[RESULT_UNREADABLE] > 0) {
        return EXIT_TROUBLE;
    }
    return pile.results[RESULT_WRONG] > 0 ? EXIT_NO : EXIT_YES;
}

static enum exit_status run_grade(const struct invocation *invocation) {
    struct problem problem;
    if (!input_load(invocation, &problem)) {
        return EXIT_TROUBLE;
    }
    note_idle_options(invocation, &problem, NULL);
    struct grader grader;
    struct diagnostic error;
    enum exit_status status = grader_open(&grader, problem.map, &problem.setup, &error)
                                  ? mark_all(invocation, &grader)
                                  : output_error(invocation, &error);
    grader_close(&grader);
    problem_free(&problem);
    return status;
}

static const char *const formats[] = {"text", "csv", "json", NULL};

static const struct flag flags[] = {
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"feedback", NULL, MSG_GRADE_FLAG_FEEDBACK, NULL},
    {0},
};

const struct command grade_command = {
    .name = "grade",
    .operands = "MAP ANSWER...",
    .fewest_operands = 2,
    .most_operands = SIZE_MAX,
    .summary = MSG_COMMAND_GRADE,
    .examples = "echo Arad Sibiu Fagaras Bucharest | astar grade romania -\n"
                "astar grade sheet.graph answers/*.csv --format csv",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_grade,
};
