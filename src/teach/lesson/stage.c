/* `stage` and `map` blocks. */
#include "teach/lesson/reader.h"
#include "text/choice.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>
#include <strings.h>

static const char *const keys[] = {"map",        "run",  "view", "step", "values", "offenders",
                                   "pseudocode", "hide", "mark", "show", NULL};
static const char *const pictures[] = {"map", "tree", "heap", NULL};
static const char *const views[] = {"step", "compare", "text", NULL};
static const char *const values[] = {"f", "g", "h", "parents", "order", "contours", NULL};
static const char *const no_yes[] = {"no", "yes", NULL};

static bool mark_given(struct lesson_reader *reader, enum stage_key key, struct place place) {
    if (reader->given[key] && key != STAGE_KEY_RUN) {
        return FAIL(reader->error, place, MSG_LESSON_TWICE, {"name", keys[key]});
    }
    reader->given[key] = true;
    return true;
}

static bool take_hidden(struct stage *stage, char *list, struct place place,
                        struct diagnostic *error) {
    static const char *const words[] = {"nothing",     "tables", "open", "closed",  "values",
                                        "g",           "h",      "f",    "verdict", "options",
                                        "explanation", "legend", NULL};
    static const unsigned parts[] = {
        0,      PART_TABLES, PART_OPEN_SET, PART_CLOSED_SET, PART_VALUES,      PART_G,
        PART_H, PART_F,      PART_VERDICT,  PART_OPTIONS,    PART_EXPLANATION, PART_LEGEND};
    char *rest = NULL;
    for (char *word = strtok_r(list, ", \t", &rest); word != NULL;
         word = strtok_r(NULL, ", \t", &rest)) {
        size_t index = 0;
        if (!choice_parse(words, keys[STAGE_KEY_HIDE], word, place, &index, error)) {
            return false;
        }
        stage->hidden |= parts[index];
    }
    return true;
}

/* "none", or "landmark = 0,0; 9,9". */
static bool take_marks(struct lesson_reader *reader, char *value, struct place place) {
    char *equals = strchr(value, '=');
    if (equals == NULL) {
        return strcasecmp(value, "none") == 0 ||
               FAIL(reader->error, place, MSG_LESSON_MARK, NO_FILLS);
    }
    *equals = '\0';
    reader->page.stage.marks =
        (struct stage_marks){reader_keep(reader, unicode_trim(equals + 1)),
                             reader_keep(reader, unicode_trim(value)), place.line};
    return true;
}

static bool take_choice(struct stage *stage, enum stage_key key, const char *value,
                        struct place place, struct diagnostic *error) {
    static const char *const *const choices[] = {
        [STAGE_KEY_VIEW] = views,       [STAGE_KEY_VALUES] = values,
        [STAGE_KEY_OFFENDERS] = no_yes, [STAGE_KEY_PSEUDOCODE] = no_yes,
        [STAGE_KEY_SHOW] = pictures,
    };
    size_t index = 0;
    if (!choice_parse(choices[key], keys[key], value, place, &index, error)) {
        return false;
    }
    if (key == STAGE_KEY_VIEW) {
        stage->is_text_alone = index > STAGE_VIEW_COMPARE;
        stage->view = stage->is_text_alone ? STAGE_VIEW_STEP : (enum stage_view)index;
    } else if (key == STAGE_KEY_VALUES) {
        stage->values = (enum stage_values)index;
    } else if (key == STAGE_KEY_SHOW) {
        stage->shows_tree = index == 1;
        stage->shows_heap = index == 2;
    } else if (key == STAGE_KEY_OFFENDERS) {
        stage->marks_offenders = index == 1;
    } else {
        stage->shows_pseudocode = index == 1;
    }
    return true;
}

static bool take_key(struct lesson_reader *reader, enum stage_key key, char *value,
                     struct place place) {
    struct stage *stage = &reader->page.stage;
    switch (key) {
    case STAGE_KEY_MAP:
        stage->map = (struct stage_map){.name = reader_keep(reader, value), .line = place.line};
        return true;
    case STAGE_KEY_RUN:
        return strcasecmp(value, "default") == 0 ||
               lineup_add(&stage->runs, value, place, reader->error);
    case STAGE_KEY_STEP:
        stage->step_line = place.line;
        return block_parse_step(value, place, &stage->step, reader->error);
    case STAGE_KEY_HIDE:
        return take_hidden(stage, value, place, reader->error);
    case STAGE_KEY_MARK:
        return take_marks(reader, value, place);
    default:
        return take_choice(stage, key, value, place, reader->error);
    }
}

static bool take_option(struct lesson_reader *reader, const char *key, const char *value,
                        struct place place) {
    struct settings *options = &reader->page.stage.options;
    enum option option = 0;
    if (!option_parse_name(key, keys, place, &option, reader->error)) {
        return reader->error->class == ERROR_UNKNOWN_NAME &&
               FAIL(reader->error, place, MSG_LESSON_STAGE_KEY, {"name", key},
                    {"choices", choice_list(keys, ", ").text});
    }
    if (option != OPTION_GOAL && settings_find(options, option) != NULL) {
        return FAIL(reader->error, place, MSG_LESSON_TWICE, {"name", option_info(option)->name});
    }
    if (options->count >= ASTAR_MAX_GOALS + OPTION_COUNT) {
        return FAIL(reader->error, place, MSG_LIMIT_GOALS,
                    {"limit", number_count(ASTAR_MAX_GOALS).text});
    }
    settings_add(options, option, value, place);
    return true;
}

static bool take_line(struct lesson_reader *reader, char *name, char *value, struct place place) {
    enum stage_key key = (enum stage_key)choice_find(keys, name);
    block_unquote(value);
    return key == STAGE_KEY_COUNT
               ? take_option(reader, name, value, place)
               : mark_given(reader, key, place) && take_key(reader, key, value, place);
}

bool stage_read(struct lesson_reader *reader, struct lines *lines) {
    return block_read_pairs(reader, lines, take_line);
}

bool stage_read_map(struct lesson_reader *reader, struct lines *lines) {
    reader->page.stage.map =
        (struct stage_map){.text = reader_keep(reader, lines->rest), .line = lines->place.line};
    return mark_given(reader, STAGE_KEY_MAP, lines->place);
}

/* A copy of `before`, with all that `given` names taken from `own`. */
static struct stage laid_over(const struct stage *own, const struct stage *before,
                              const bool *given) {
#define FROM(key) (given[STAGE_KEY_##key] ? own : before)
    struct stage stage = {
        .map = FROM(MAP)->map,
        .runs = lineup_copy(&FROM(RUN)->runs),
        .view = own->is_text_alone ? before->view : FROM(VIEW)->view,
        .step = FROM(STEP)->step,
        .values = FROM(VALUES)->values,
        .marks_offenders = FROM(OFFENDERS)->marks_offenders,
        .shows_pseudocode = FROM(PSEUDOCODE)->shows_pseudocode,
        .shows_tree = FROM(SHOW)->shows_tree,
        .shows_heap = FROM(SHOW)->shows_heap,
        .is_text_alone = own->is_text_alone,
        .hidden = FROM(HIDE)->hidden,
        .marks = FROM(MARK)->marks,
        .step_line = own->step_line,
    };
    settings_override(&stage.options, &before->options);
    settings_override(&stage.options, &own->options);
    return stage;
}

void stage_inherit(struct lesson_reader *reader) {
    /* Another map starts afresh: a start, a heuristic or a step may not fit it. */
    if (reader->given[STAGE_KEY_MAP] && reader->inherited.map.line != 0) {
        stage_free(&reader->inherited);
    }
    struct stage own = reader->page.stage;
    reader->page.stage = laid_over(&own, &reader->inherited, reader->given);
    stage_free(&own);
    stage_free(&reader->inherited);
    memset(reader->given, 0, sizeof reader->given);
    reader->inherited = laid_over(&(struct stage){0}, &reader->page.stage, reader->given);
}

void stage_free(struct stage *stage) {
    settings_free(&stage->options);
    lineup_free(&stage->runs);
    *stage = (struct stage){0};
}

bool lesson_marked_nodes(const struct lesson *lesson, const struct page *page, const astar_map *map,
                         struct nodes *nodes, struct diagnostic *error) {
    struct stage_marks marks = page->stage.marks;
    return marks.nodes == NULL ||
           block_parse_nodes(map, marks.nodes, (struct place){lesson->source, marks.line}, nodes,
                             error);
}
