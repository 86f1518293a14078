/*
 * The grammar of a reply to a question about h.
 *
 * replies = {[not] question [(":" | "?") (yes | no)]} [("," | because) remark]
 */
#include "exercises/answers/parser.h"

bool grammar_read_replies(struct answer_reader *reader, const struct token *tokens) {
    const struct token *at = tokens;
    bool was_denied = false;
    for (const struct token *question = NULL;
         (question = tokens_find(at, SYMBOL_QUESTION)) != NULL;) {
        bool is_denied = question > at && is(question - 1, SYMBOL_NOT);
        for (; at < question - is_denied; at++) {
            if (!is(at, SYMBOL_QUANTITY) && !is(at, SYMBOL_IS) && !is(at, SYMBOL_COMMA) &&
                !is(at, SYMBOL_SIGN) && !is(at, SYMBOL_STOP) && !is(at, SYMBOL_BUT)) {
                return false;
            }
        }
        /* "Inadmissible" is one word. */
        is_denied ^= question->text.text[0] == 'i' || question->text.text[0] == 'I';
        for (at = question + 1;
             is(at, SYMBOL_SIGN) || is(at, SYMBOL_DASH) || *at->text.text == '?';) {
            at++;
        }
        bool is_asked = at > question + 1;
        char letter = (char)(is_asked && at->text.length == 1 ? *at->text.text | ' ' : ' ');
        bool is_yes = is(at, SYMBOL_YES) || is(at, SYMBOL_IS) || letter == 'y';
        bool is_no = is(at, SYMBOL_NONE) || is(at, SYMBOL_NOT) || letter == 'n';
        if (is_asked && !is_yes && !is_no) {
            continue;
        }
        /* It is not clear how far the "not" of "not admissible and consistent" reaches. */
        if (is_asked ? is_denied : was_denied && !is_denied) {
            return false;
        }
        was_denied = is_denied;
        at += is_asked;
        reader_add(reader, STATES_ADMISSIBLE + question->value)->is_yes =
            is_asked ? is_yes : !is_denied;
    }
    bool fits = is_end(at) || is(at, SYMBOL_COMMA) || is(at, SYMBOL_BECAUSE) || is(at, SYMBOL_LEFT);
    for (const struct token *first = at; fits && !is(at, SYMBOL_END); at++) {
        fits = (at > first && !is(at - 1, SYMBOL_STOP)) || grammar_is_remark(at);
        fits &= !is(at, SYMBOL_OR) && !is(at, SYMBOL_BUT) && !is(at, SYMBOL_YES);
    }
    return fits;
}
