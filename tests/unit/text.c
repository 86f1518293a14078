/* Numbers, widths, wrapping, suggestions and escaping. */
#include "../support/unit.h"

#include "text/escape.h"
#include "text/json.h"
#include "text/number.h"
#include "text/suggest.h"
#include "text/unicode.h"

#include <string.h>

static astar_cost parsed(const char *text) {
    astar_cost cost = -1;
    assert_int_equal(number_parse_cost(text, &cost), NUMBER_OK);
    return cost;
}

TEST(costs_are_read_to_the_nearest_millionth) {
    assert_int_equal(parsed("0.1"), 100000);
    assert_int_equal(parsed("+.0000005"), 1);
    assert_int_equal(parsed("1.4142135623"), 1414214);
    assert_int_equal(parsed("2.5e3"), 2500 * ASTAR_UNIT);
    assert_int_equal(parsed("1e-9"), 0);
    assert_int_equal(parsed("0e99999999999"), 0);
    assert_int_equal(parsed("10000000000."), ASTAR_MAX_COST);
    astar_cost cost = 0;
    assert_int_equal(number_parse_cost("10000000000.000001", &cost), NUMBER_TOO_LARGE);
    assert_int_equal(number_parse_cost("1e99999999999", &cost), NUMBER_TOO_LARGE);
    assert_int_equal(number_parse_cost("-1", &cost), NUMBER_NEGATIVE);
    static const char *const malformed[] = {"", ".", "1,5", "1e", "nan", "0x10", "1 "};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        assert_int_equal(number_parse_cost(malformed[i], &cost), NUMBER_MALFORMED);
    }
}

TEST(costs_are_shown_with_as_few_decimals_as_keep_them_apart) {
    assert_string_equal(number_shown(6828428).text, "6.83");
    assert_string_equal(number_shown(100 * ASTAR_UNIT).text, "100");
    assert_string_equal(number_shown(1000).text, "0.001");
    assert_string_equal(number_exact(-2500000).text, "-2.5");
    assert_int_equal(number_decimals_for_pair(1414214, 1414214), 2);
    assert_int_equal(number_decimals_for_pair(1414214, 1414213), 6);
}

static void check_wrapped(const char *text, int width, const char *wanted) {
    struct spans lines = {0};
    struct buffer joined = {0};
    unicode_wrap(text, width, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        buffer_format(&joined, "%.*s|", (int)lines.items[i].length, lines.items[i].text);
    }
    assert_string_equal(joined.items, wanted);
    ARRAY_FREE(&lines);
    ARRAY_FREE(&joined);
}

TEST(text_wraps_by_display_width) {
    assert_int_equal(unicode_width("台北e\xcc\x81"), 5);
    check_wrapped("use --goal-test here", 12, "use|--goal-test|here|");
    check_wrapped("開放列表，封閉", 8, "開放列|表，封閉|");
    check_wrapped("so f = 7 + 5", 10, "so|f = 7 + 5|");
    check_wrapped("abcdefg\nh", 3, "abc|def|g|h|");
}

static const char *nearest(const char *typed) {
    static const char *const names[] = {"Sibiu", "Rimnicu Vilcea", "trace", "A", "台北"};
    struct suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        suggestion_consider(&suggestion, names[i]);
    }
    return suggestion.best != NULL ? suggestion.best : "";
}

TEST(only_a_near_name_is_suggested) {
    assert_string_equal(nearest("sibu"), "Sibiu");
    assert_string_equal(nearest("tarce"), "trace");
    assert_string_equal(nearest("Rimnicu"), "Rimnicu Vilcea");
    assert_string_equal(nearest("臺北"), "台北");
    assert_string_equal(nearest("a"), "A");
    assert_string_equal(nearest("B"), "");
    assert_string_equal(nearest("London"), "");
}

static void check_escaped(void (*escape)(struct buffer *, const char *), const char *text,
                          const char *wanted) {
    struct buffer out = {0};
    escape(&out, text);
    assert_string_equal(out.items, wanted);
    ARRAY_FREE(&out);
}

TEST(text_stays_text) {
    check_escaped(escape_json, "a\"\\\t台", "\"a\\\"\\\\\\u0009台\"");
    check_escaped(escape_csv, "=1+1", "'=1+1");
    check_escaped(escape_csv, "@a,\"b\"", "\"'@a,\"\"b\"\"\"");
    check_escaped(escape_markdown, "A*|<b>", "A\\*\\|\\<b\\>");
    check_escaped(escape_latex, "«a",
                  "{\\ifdefined\\Umathchar\\else\\fontencoding{T1}\\selectfont\\fi{}«}a");
    check_escaped(escape_shell_path, "week3/a.graph", "week3/a.graph");
    check_escaped(escape_shell_path, "-a b's", "'./-a b'\\''s'");
}

TEST(a_sentence_that_outgrows_its_room_shows_it) {
    struct sentence sentence = {""};
    for (int i = 0; i < 1000; i++) {
        sentence_add(&sentence, "台");
    }
    sentence_add(&sentence, "x");
    size_t length = strlen(sentence.text);
    assert_string_equal(sentence.text + length - 3, "...");
    assert_int_equal(strcspn(sentence.text, ".") % strlen("台"), 0);

    struct diagnostic error;
    assert_false(FAIL(&error, NOWHERE, MSG_OPTION_EMPTY, {"name", sentence.text}));
    assert_contains(diagnostic_text(&error, LANGUAGE_EN).text, "台...");
}

TEST(json_places_its_own_commas_and_braces) {
    struct buffer out = {0};
    struct json json = {.out = &out};
    json_object(&json, NULL);
    json_array(&json, "a\"b");
    json_end(&json);
    json_array(&json, "list");
    json_cost(&json, NULL, ASTAR_UNIT / 2);
    json_cost(&json, NULL, ASTAR_INFINITY);
    json_text(&json, NULL, NULL);
    json_end(&json);
    json_bool(&json, "last", true);
    json_end(&json);
    json_array(&json, NULL);
    json_count(&json, NULL, 7);
    json_end(&json);
    assert_string_equal(buffer_text(&out),
                        "{\"a\\\"b\": [], \"list\": [0.5, null, null], \"last\": true}\n[7]\n");
    ARRAY_FREE(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(costs_are_read_to_the_nearest_millionth),
        cmocka_unit_test(costs_are_shown_with_as_few_decimals_as_keep_them_apart),
        cmocka_unit_test(text_wraps_by_display_width),
        cmocka_unit_test(only_a_near_name_is_suggested),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(json_places_its_own_commas_and_braces),
        cmocka_unit_test(a_sentence_that_outgrows_its_room_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
