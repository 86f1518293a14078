/* The table splitter: separators, quotes, comments and numbers. */
#include "../support/unit.h"

#include "formats/tables/splitter.h"

#include <string.h>

/* Each row as "LINE:cell|cell ", and then the error if there is one. */
static struct sentence split(const char *text) {
    struct source source = {"test", (char *)text, 1};
    struct splitter table = splitter_open(&source, SPLIT_WITH_COMMENTS);
    struct sentence rows = {""};
    while (splitter_next(&table)) {
        sentence_add(&rows, number_count(table.place.line).text);
        for (size_t i = 0; i < table.count; i++) {
            sentence_add(&rows, i == 0 ? ":" : "|");
            sentence_add(&rows, splitter_cell(&table, i));
        }
        sentence_add(&rows, " ");
    }
    struct diagnostic error;
    return splitter_close(&table, &error) ? rows : diagnostic_text(&error, LANGUAGE_EN);
}

TEST(every_separator_gives_the_same_cells) {
    const char *texts[] = {"A,B,1\nB,C,2",          "A;B;1\nB;C;2\n",        "A\tB\t1\nB\tC\t2\n",
                           " A  B 1\nB C 2\t\n",    "A, B, 1,\nB,\tC,\t2\n", "A，B，1\nB，C，2\n",
                           "'A' 'B' 1\n“B” \"C\" 2"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(split(texts[i]).text, "1:A|B|1 2:B|C|2 ");
    }
}

TEST(a_decimal_comma_or_a_title_does_not_choose_the_separator) {
    assert_string_equal(split("A B 2,5\nB C 1,5").text, "1:A|B|2,5 2:B|C|1,5 ");
    assert_string_equal(split("A;B;2,5").text, "1:A|B|2,5 ");
    assert_string_equal(split("Roads, 3\nA B\nB C").text, "1:Roads,|3 2:A|B 3:B|C ");
    assert_string_equal(split("My roads\nNew York,B").text, "1:My roads 2:New York|B ");
}

TEST(quotes_keep_separators_and_lines_are_still_counted) {
    assert_string_equal(split("\"a,\"\"b\",'t Zand\n\"x\ny\",,z\nc,d").text,
                        "1:a,\"b|'t Zand 2:x?y||z 4:c|d ");
    assert_contains(split("a,b\n\"c,d\ne,f\n").text, "test:2: a quote opens");
}

TEST(comments_and_empty_rows_are_passed_over) {
    assert_string_equal(split("# a b\n\n,,\nGate #3,B # why\nC,D\nend of input\nE,F").text,
                        "4:Gate #3|B 5:C|D ");
}

static void check_number(const char *cell, char separator, const char *value, bool is_doubtful) {
    struct cell_number number = splitter_number(cell, separator);
    assert_string_equal(number.fault == NUMBER_OK ? number_exact(number.value).text : "no", value);
    assert_int_equal(number.is_doubtful, is_doubtful);
}

TEST(numbers_may_have_decimal_commas_and_groups) {
    check_number("-80,5", ';', "-80.5", false);
    check_number("0,125", ',', "0.125", false);
    check_number("1.414", ',', "1.414", false);
    check_number("1,200.5", ',', "1200.5", false);
    check_number("1.200,5", ';', "1200.5", false);
    check_number("1,200,000", '\t', "1200000", false);
    check_number("1,200", ',', "1200", true);
    check_number("1,200", ';', "1.2", true);
    check_number("1.200", ';', "1.2", true);
    check_number("1,2,3", ';', "no", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_separator_gives_the_same_cells),
        cmocka_unit_test(a_decimal_comma_or_a_title_does_not_choose_the_separator),
        cmocka_unit_test(quotes_keep_separators_and_lines_are_still_counted),
        cmocka_unit_test(comments_and_empty_rows_are_passed_over),
        cmocka_unit_test(numbers_may_have_decimal_commas_and_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
