/* astar worksheet: sheets, their keys and their maps, from a given map or from generated ones. */
#include "base/file.h"
#include "base/memory.h"
#include "cli/destination.h"
#include "cli/input.h"
#include "cli/output.h"
#include "exercises/class/handout.h"
#include "exercises/worksheets/invent.h"
#include "exercises/worksheets/sheet.h"
#include "formats/native/write.h"
#include "text/escape.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_SHEETS = 2000
};

/* The files of one sheet, in the order that they are named. */
enum {
    FILE_SHEET,
    FILE_KEY,
    FILE_MAP,
    FILES_A_SHEET
};

/* What the flags add up to. */
struct wishes {
    struct traits traits;
    struct tasks tasks;
    struct roster roster;
};

static bool read_wishes(const struct invocation *invocation, struct wishes *wishes,
                        struct diagnostic *error) {
    bool is_read = true;
    for (size_t i = 0; is_read && i < invocation->flags.count; i++) {
        const struct given_flag *given = &invocation->flags.items[i];
        if (strcmp(given->name, "require") == 0) {
            is_read = traits_parse(given->value, &wishes->traits, error);
        } else if (strcmp(given->name, "run") == 0) {
            is_read = tasks_add_run(&wishes->tasks, given->value, NOWHERE, error);
        } else if (strcmp(given->name, "ask") == 0) {
            is_read = tasks_add_asks(&wishes->tasks, given->value, NOWHERE, error);
        }
    }
    const char *roster = flag_value(invocation, "roster");
    is_read = is_read && (roster == NULL || roster_load(roster, flag_value(invocation, "encoding"),
                                                        &wishes->roster, error));
    for (size_t i = 0; i < wishes->roster.count; i++) {
        wishes->roster.items[i].sheet = i + 1;
    }
    return is_read;
}

static bool check_flags(const struct invocation *invocation, struct diagnostic *error) {
    static const char *const for_generating[] = {"kind", "nodes", "seed", "count"};
    for (size_t i = 0; invocation->operands.count > 0 && i < COUNT_OF(for_generating); i++) {
        if (flag_given(invocation, for_generating[i])) {
            return FAIL(error, NOWHERE, MSG_SHEET_NOT_WITH_MAP, {"flag", for_generating[i]});
        }
    }
    const char *out = flag_value(invocation, "out");
    if (flag_given(invocation, "roster") && (out == NULL || flag_given(invocation, "count"))) {
        return FAIL(error, NOWHERE,
                    out == NULL ? MSG_SHEET_ROSTER_NEEDS_FOLDER : MSG_SHEET_ROSTER_COUNTS,
                    NO_FILLS);
    }
    const char *dot = out != NULL && !file_is_folder(out) ? strrchr(out, '.') : NULL;
    bool looks_like_file = dot != NULL && (strcmp(dot, ".html") == 0 || strcmp(dot, ".tex") == 0 ||
                                           strcmp(dot, ".pdf") == 0);
    return !(looks_like_file || flag_is(invocation, "out", "-")) ||
           FAIL(error, NOWHERE, MSG_SHEET_OUT_IS_FOLDER, NO_FILLS);
}

static bool generate(const struct invocation *invocation, const struct wishes *wishes,
                     struct problems *problems, struct diagnostic *error) {
    const struct draft_kind *kind =
        flag_is(invocation, "kind", "grid") ? &grid_drafts : &graph_drafts;
    uint64_t nodes = kind->usual_nodes;
    uint64_t seed = 1;
    uint64_t count = wishes->roster.count > 0 ? wishes->roster.count : 1;
    if (!flag_count(invocation, "nodes", kind->fewest_nodes, kind->most_nodes, &nodes, error) ||
        !flag_count(invocation, "seed", 0, UINT64_MAX, &seed, error) ||
        !flag_count(invocation, "count", 1, MOST_SHEETS, &count, error)) {
        return false;
    }
    if (count > 1 && !flag_given(invocation, "out")) {
        return FAIL(error, NOWHERE, MSG_SHEET_COUNT_NEEDS_FOLDER, NO_FILLS);
    }
    struct commission commission = {kind,          (size_t)nodes,  seed,
                                    (size_t)count, wishes->traits, &invocation->settings,
                                    &wishes->tasks};
    return invent_problems(&commission, problems, error);
}

static bool take_given(const struct invocation *invocation, const struct wishes *wishes,
                       struct problems *problems, struct diagnostic *error) {
    struct load_options options = input_options(invocation);
    struct problem problem;
    if (!problem_load(invocation->operands.items[0], &options, &problem, error)) {
        return false;
    }
    tasks_override(&problem.tasks, &wishes->tasks);
    ARRAY_PUSH(problems, problem);
    output_notes(invocation, &problem.notes);
    size_t steps[TASKS_MOST_RUNS] = {0};
    struct survey survey;
    return traits_allowed(&wishes->traits, problem.map, &problem.setup, error) &&
           sheet_measure(&problem, steps, error) &&
           survey_take(problem.map, &problem.setup, &survey, error) &&
           traits_present(&wishes->traits, &survey, (struct place){problem.source, 0}, error);
}

/* "romania-sheet" for a given map, and "sheet" for a generated one. The caller frees it. */
static char *stem_for(const struct invocation *invocation) {
    struct buffer stem = {0};
    if (invocation->operands.count > 0 && strcmp(invocation->operands.items[0], "-") != 0) {
        const char *name = file_base_name(invocation->operands.items[0]);
        const char *dot = strrchr(name, '.');
        buffer_add_span(&stem, name, dot != NULL ? (size_t)(dot - name) : strlen(name));
        buffer_add(&stem, stem.count > 0 ? "-" : "");
    }
    buffer_add(&stem, "sheet");
    return buffer_release(&stem);
}

/* A set of sheets. With a given map and a roster, all of them share one problem. */
struct sheet_set {
    struct problems problems;
    const struct roster *roster;
    size_t count;
    struct folder files; /* those of each sheet, and then the roster if there is one */
    char *pages;         /* the folder of the students' pages, or NULL */
};

static const struct problem *problem_of(const struct sheet_set *set, size_t index) {
    return &set->problems.items[set->problems.count > 1 ? index : 0];
}

/* Moves the page that was named last into the students' folder, and adds its student's name. */
static void address_page(struct sheet_set *set, size_t index) {
    char **path = &set->files.items[set->files.count - 1];
    char *addressed = handout_path(set->pages, file_base_name(*path), set->roster, index);
    free(*path);
    *path = addressed;
}

static void name_files(const struct invocation *invocation, struct sheet_set *set) {
    bool is_latex = flag_is(invocation, "format", "latex");
    bool has_roster = set->roster->count > 0;
    struct folder *files = &set->files;
    files->path = flag_value(invocation, "out");
    set->count = has_roster ? set->roster->count : set->problems.count;
    if (has_roster) {
        folder_add(files, HOMEWORK_PAGES, "");
        set->pages = files->items[--files->count];
    }
    char *stem = stem_for(invocation);
    for (size_t i = 0; i < set->count; i++) {
        const char *endings[FILES_A_SHEET] = {
            [FILE_SHEET] = is_latex ? ".tex" : ".html",
            [FILE_KEY] = is_latex ? "-key.tex" : "-key.html",
            [FILE_MAP] = problem_extension(problem_of(set, i)),
        };
        for (size_t file = 0; file < FILES_A_SHEET; file++) {
            if (set->count == 1 && !has_roster) {
                folder_add(files, stem, endings[file]);
            } else {
                folder_add_numbered(files, stem, i + 1, set->count, endings[file]);
            }
            if (file == FILE_SHEET && has_roster) {
                address_page(set, i);
            }
        }
    }
    if (has_roster) {
        folder_add(files, HOMEWORK_ROSTER, "");
    }
    free(stem);
}

/* `contents` has a buffer for each file of the sheet. */
static bool render(const struct invocation *invocation, const struct sheet_request *request,
                   struct buffer *contents, struct diagnostic *error) {
    void (*write)(const struct document *, struct buffer *) =
        flag_is(invocation, "format", "latex") ? document_write_latex : document_write_html;
    struct document sheet;
    struct document key;
    bool is_built = sheet_build(request, &sheet, &key, error);
    if (is_built) {
        write(&sheet, &contents[FILE_SHEET]);
        write(&key, &contents[FILE_KEY]);
    }
    document_free(&sheet);
    document_free(&key);
    return is_built && problem_write_checked(request->problem, &contents[FILE_MAP], error);
}

/* "sheet-07-answer.txt" for sheet-07.graph. The caller frees it. */
static char *answer_file_for(const char *sheet) {
    struct buffer name = {0};
    sheet = file_base_name(sheet);
    buffer_add_span(&name, sheet, (size_t)(strrchr(sheet, '.') - sheet));
    buffer_add(&name, "-answer.txt");
    return buffer_release(&name);
}

static bool prepare_folders(const struct invocation *invocation, const struct sheet_set *set,
                            struct diagnostic *error) {
    const struct folder *files = &set->files;
    return set->pages == NULL
               ? folder_prepare(invocation, files, error)
               : handout_is_clean(set->pages, files->items, files->count, error) &&
                     folder_prepare(invocation, files, error) &&
                     folder_prepare(invocation, &(struct folder){.path = set->pages}, error);
}

/* Everything is made before anything is written, so a refusal leaves the folder as it was. */
static bool write_files(const struct invocation *invocation, const struct sheet_set *set,
                        struct diagnostic *error) {
    const struct folder *files = &set->files;
    struct buffer *contents = memory_new(files->count, sizeof *contents);
    struct sheet_request request = {.language = invocation->language};
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < set->problems.count; i++) {
        sheet_complete_asks(&set->problems.items[i]);
        is_fine = sheet_measure(&set->problems.items[i], request.longest_traces, error);
    }
    for (size_t i = 0; is_fine && i < set->count; i++) {
        char *answer_file = answer_file_for(files->items[i * FILES_A_SHEET + FILE_MAP]);
        char *student = set->pages != NULL ? handout_addressee(set->roster, i) : NULL;
        request.problem = problem_of(set, i);
        request.number = i + 1;
        request.answer_file = answer_file;
        request.student = student;
        is_fine = render(invocation, &request, &contents[i * FILES_A_SHEET], error);
        free(student);
        free(answer_file);
    }
    if (set->pages != NULL) {
        roster_write(set->roster, &contents[files->count - 1]);
    }
    is_fine = is_fine && prepare_folders(invocation, set, error);
    for (size_t i = 0; i < files->count; i++) {
        is_fine = is_fine && save_file(files->items[i], &contents[i], error);
        ARRAY_FREE(&contents[i]);
    }
    free(contents);
    return is_fine;
}

static void report(const struct invocation *invocation, const struct sheet_set *set) {
    const struct folder *files = &set->files;
    assert(files->count >= FILES_A_SHEET);
    struct notes notes = {0};
    NOTE(&notes, NOWHERE, set->count == 1 ? MSG_SHEET_WROTE : MSG_SHEET_WROTE_MANY,
         {"count", number_count(set->count).text}, {"sheet", files->items[FILE_SHEET]},
         {"key", files->items[FILE_KEY]}, {"map", files->items[FILE_MAP]});
    if (set->pages != NULL) {
        NOTE(&notes, NOWHERE, MSG_SHEET_HAND_OUT, {"folder", set->pages});
    }
    struct buffer map = {0};
    bool is_alone = set->count == 1 && set->pages == NULL;
    escape_shell_path(&map, is_alone ? files->items[FILE_MAP] : files->path);
    NOTE(&notes, NOWHERE, MSG_SHEET_HOW_TO_GRADE, {"map", buffer_text(&map)});
    ARRAY_FREE(&map);
    output_notes(invocation, &notes);
    ARRAY_FREE(&notes);
}

static enum exit_status run_worksheet(const struct invocation *invocation) {
    struct wishes wishes = {0};
    struct sheet_set set = {.roster = &wishes.roster};
    struct diagnostic error;
    bool is_done = check_flags(invocation, &error) && read_wishes(invocation, &wishes, &error) &&
                   (invocation->operands.count > 0 ? take_given : generate)(invocation, &wishes,
                                                                            &set.problems, &error);
    if (is_done) {
        name_files(invocation, &set);
        is_done = write_files(invocation, &set, &error);
    }
    if (is_done) {
        report(invocation, &set);
    }
    tasks_free(&wishes.tasks);
    roster_free(&wishes.roster);
    free(set.pages);
    folder_free(&set.files);
    problems_free(&set.problems);
    return is_done ? EXIT_YES : output_error(invocation, &error);
}

static const char *const formats[] = {"html", "latex", NULL};
static const char *const kinds[] = {"graph", "grid", NULL};

static const struct flag flags[] = {
    {"kind", "KIND", MSG_SHEET_FLAG_KIND, kinds},
    {"nodes", "N", MSG_SHEET_FLAG_NODES, NULL},
    {"seed", "N", MSG_SHEET_FLAG_SEED, NULL},
    {"require", "LIST", MSG_SHEET_FLAG_REQUIRE, NULL},
    {"run", "RUN", MSG_SHEET_FLAG_RUN, NULL},
    {"ask", "LIST", MSG_SHEET_FLAG_ASK, NULL},
    {"count", "N", MSG_SHEET_FLAG_COUNT, NULL},
    {"roster", "FILE", MSG_SHEET_FLAG_ROSTER, NULL},
    {"format", "FORMAT", MSG_FLAG_FORMAT, formats},
    {"out", "DIR", MSG_SHEET_FLAG_OUT, NULL},
    {"force", NULL, MSG_FLAG_FORCE, NULL},
    {0},
};

const struct command worksheet_command = {
    .name = "worksheet",
    .operands = "[MAP]",
    .summary = MSG_COMMAND_WORKSHEET,
    .examples = "astar worksheet romania\n"
                "astar worksheet --require update,greedy-wrong --count 200 --out homework\n"
                "astar worksheet --roster class.csv --out homework\n"
                "astar worksheet --run dfs --run bfs --run astar --ask admissible,consistent\n"
                "astar worksheet --kind grid --seed 7 --format latex --out exam",
    .flags = {flags, input_flags},
    .takes_search_options = true,
    .run = run_worksheet,
};
