#include "teach/lesson/claim.h"

#include "teach/lesson/reader.h"
#include "text/choice.h"
#include "text/number.h"

#include <string.h>
#include <strings.h>

static bool find_kind(const char *name, struct place place, const struct claim_kind **kind,
                      struct diagnostic *error) {
    const char *names[MOST_CLAIM_KINDS] = {0};
    for (size_t i = 0; claim_kinds[i].name != NULL; i++) {
        names[i] = claim_kinds[i].name;
    }
    *kind = &claim_kinds[choice_find(names, name)];
    if ((*kind)->name != NULL) {
        return true;
    }
    const char *nearest = choice_nearest(names, name);
    enum message why = nearest != NULL ? MSG_LESSON_CLAIM_MISTYPED : MSG_LESSON_CLAIM_UNKNOWN;
    return FAIL(error, place, option_find(name, &(enum option){0}) ? MSG_LESSON_CLAIM_OPTION : why,
                {"name", name}, {"nearest", nearest}, {"choices", choice_list(names, ", ").text});
}

/* A `run:` or a `step:` line says what the claims below it in its block are about. */
static bool take_line(struct lesson_reader *reader, char *key, char *value, struct place place) {
    struct claim *scope = &reader->scope;
    if (strcasecmp(key, "run") == 0) {
        scope->run = reader_keep(reader, block_unquote(value));
        scope->run_line = place.line;
        return true;
    }
    if (strcasecmp(key, "step") == 0) {
        scope->has_step = true;
        return block_parse_step(value, place, &scope->step, reader->error);
    }
    struct claim claim = *scope;
    claim.line = place.line;
    claim.key = reader_keep(reader, key);
    claim.subject = reader_keep(reader, block_cut_subject(key));
    claim.value = reader_keep(reader, value);
    bool is_known = find_kind(key, place, &claim.kind, reader->error);
    ARRAY_PUSH(&reader->page.claims, claim);
    return is_known;
}

bool claims_read(struct lesson_reader *reader, struct lines *lines) {
    reader->scope = (struct claim){0};
    return block_read_pairs(reader, lines, take_line);
}

/* ---- Verifying ---- */

static const char none[] = "none";

struct comparison {
    const astar_map *map;
    const struct claim *claim;
    struct place place;
    struct diagnostic *error;
    bool is_true;
    struct sentence truth; /* as the claim should have it */
};

static int node_order(const void *a, const void *b) {
    astar_node first = *(const astar_node *)a;
    astar_node second = *(const astar_node *)b;
    return (first > second) - (first < second);
}

static bool same_nodes(struct nodes *a, struct nodes *b, bool in_any_order) {
    if (in_any_order) {
        ARRAY_SORT(a, node_order);
        ARRAY_SORT(b, node_order);
    }
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static bool compare_nodes(struct comparison *comparison, struct nodes *actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, actual->count == 0 ? none : "");
    const char *separator = claim->kind->type == FACT_SET ? "; " : " -> ";
    for (size_t i = 0; i < actual->count; i++) {
        sentence_add(&comparison->truth, i > 0 ? separator : "");
        sentence_add(&comparison->truth, node_name(comparison->map, actual->items[i]).text);
    }
    struct nodes claimed = {0};
    bool is_parsed = strcasecmp(claim->value, none) == 0 ||
                     block_parse_nodes(comparison->map, claim->value, comparison->place, &claimed,
                                       comparison->error);
    comparison->is_true = same_nodes(&claimed, actual, claim->kind->type == FACT_SET);
    ARRAY_FREE(&claimed);
    return is_parsed;
}

/* A claim may round a cost as the screen does: to two decimals, or to more. */
static bool compare_cost(struct comparison *comparison, const struct fact *fact) {
    const char *value = comparison->claim->value;
    astar_cost actual = fact->cost;
    bool has_none = actual == ASTAR_INFINITY && !fact->is_estimate;
    sentence_add(&comparison->truth, has_none ? none : number_exact(actual).text);
    if (strcasecmp(value, none) == 0) {
        comparison->is_true = has_none;
        return true;
    }
    if (number_is_infinity(value)) {
        comparison->is_true = actual == ASTAR_INFINITY && !has_none;
        return true;
    }
    astar_cost claimed = 0;
    if (!cost_parse(value, comparison->place, &claimed, comparison->error)) {
        return false;
    }
    comparison->is_true = claimed == actual;
    for (int decimals = DECIMALS_SHOWN; claimed > 0 && decimals < DECIMALS_EXACT; decimals++) {
        comparison->is_true |=
            strcmp(number_cost(actual, decimals).text, number_exact(claimed).text) == 0;
    }
    return true;
}

static bool compare_count(struct comparison *comparison, uint64_t actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, number_count(actual).text);
    uint64_t claimed = 0;
    if (!number_parse_count(claim->value, &claimed)) {
        return FAIL(comparison->error, comparison->place, MSG_LESSON_CLAIM_COUNT,
                    {"name", claim->key}, {"value", claim->value});
    }
    comparison->is_true = claimed == actual;
    return true;
}

static bool compare_word(struct comparison *comparison, const char *actual) {
    const struct claim *claim = comparison->claim;
    sentence_add(&comparison->truth, actual);
    size_t index = 0;
    bool is_parsed = choice_parse(claim->kind->words, claim->kind->name, claim->value,
                                  comparison->place, &index, comparison->error);
    comparison->is_true = is_parsed && claim->kind->words[index] == actual;
    return is_parsed;
}

/* False if the claim's value cannot be read. */
static bool compare(struct comparison *comparison, struct fact *fact) {
    switch (comparison->claim->kind->type) {
    case FACT_COST:
        return compare_cost(comparison, fact);
    case FACT_COUNT:
        return compare_count(comparison, fact->count);
    case FACT_WORD:
        return compare_word(comparison, fact->word);
    default:
        return compare_nodes(comparison, &fact->nodes);
    }
}

static bool parse_subject(struct comparison *comparison, struct nodes *subject) {
    static const enum message forms[] = {MSG_LESSON_CLAIM_NO_NODE, MSG_LESSON_CLAIM_ONE_NODE,
                                         MSG_LESSON_CLAIM_TWO_NODES};
    const struct claim_kind *kind = comparison->claim->kind;
    if (kind->subjects > 0 && !block_parse_nodes(comparison->map, comparison->claim->subject,
                                                 comparison->place, subject, comparison->error)) {
        return false;
    }
    bool has_extra = kind->subjects == 0 && comparison->claim->subject[0] != '\0';
    return (subject->count == kind->subjects && !has_extra) ||
           FAIL(comparison->error, comparison->place, forms[kind->subjects], {"name", kind->name});
}

bool claim_verify(const struct claim *claim, struct place place, const struct setup *setup,
                  struct snapshot now, struct diagnostic *error) {
    struct comparison comparison = {
        .map = run_map(now.run), .claim = claim, .place = place, .error = error};
    struct witness witness = {setup, now, snapshot_of_step(now.run, SIZE_MAX), {0}};
    struct fact fact = {.error = error};
    bool is_compared = parse_subject(&comparison, &witness.subject);
    if (is_compared) {
        claim->kind->measure(&witness, &fact);
        is_compared = !fact.has_failed && compare(&comparison, &fact);
    }
    ARRAY_FREE(&witness.subject);
    ARRAY_FREE(&fact.nodes);
    return is_compared &&
           (comparison.is_true || FAIL(error, place, MSG_LESSON_CLAIM_FALSE, {"name", claim->key},
                                       {"value", claim->value}, {"truth", comparison.truth.text}));
}
