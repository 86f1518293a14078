/* `claim` blocks. A `run:` or a `step:` line says what the claims below it in its block are about.
 */
#include "base/memory.h"
#include "teach/lesson/claim.h"
#include "teach/lesson/reader.h"
#include "text/suggest.h"

#include <strings.h>

static bool find_kind(const char *name, struct place place, const struct claim_kind **kind,
                      struct diagnostic *error) {
    struct suggestion suggestion = {.typed = name};
    struct sentence names = {""};
    for (*kind = claim_kinds; (*kind)->name != NULL; (*kind)++) {
        if (strcasecmp(name, (*kind)->name) == 0) {
            return true;
        }
        suggestion_consider(&suggestion, (*kind)->name);
        sentence_add(&names, *kind == claim_kinds ? "" : ", ");
        sentence_add(&names, (*kind)->name);
    }
    enum option option = 0;
    if (option_find(name, &option)) {
        return FAIL(error, place, MSG_LESSON_CLAIM_OPTION, {"name", name});
    }
    if (suggestion.best != NULL) {
        return FAIL(error, place, MSG_LESSON_CLAIM_MISTYPED, {"name", name},
                    {"nearest", suggestion.best});
    }
    return FAIL(error, place, MSG_LESSON_CLAIM_UNKNOWN, {"name", name}, {"choices", names.text});
}

static bool add_claim(struct lesson_reader *reader, struct claim claim, char *key,
                      const char *value, struct place place) {
    claim.line = place.line;
    claim.key = memory_copy_text(key);
    claim.subject = memory_copy_text(block_cut_subject(key));
    claim.value = memory_copy_text(value);
    bool is_known = find_kind(key, place, &claim.kind, reader->error);
    ARRAY_PUSH(&reader->page.claims, claim);
    return is_known;
}

/* `scope` is a claim that holds only the run and the step in force. */
static bool take_line(struct lesson_reader *reader, struct claim *scope, char *line,
                      struct place place) {
    char *key = NULL;
    char *value = NULL;
    if (!block_split(line, place, &key, &value, reader->error)) {
        return false;
    }
    if (strcasecmp(key, "run") == 0) {
        scope->run = reader_keep(reader, block_unquote(value));
        scope->run_line = place.line;
        return true;
    }
    if (strcasecmp(key, "step") == 0) {
        scope->has_step = true;
        return block_parse_step(value, place, &scope->step, reader->error);
    }
    return add_claim(reader, *scope, key, value, place);
}

bool claims_read(struct lesson_reader *reader, struct lines *lines) {
    struct claim scope = {0};
    for (char *line = NULL; (line = block_next_line(lines)) != NULL;) {
        if (!take_line(reader, &scope, line, lines->place)) {
            return false;
        }
    }
    return true;
}
