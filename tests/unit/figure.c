/* Figures as shapes: what is drawn, and that nothing hides or leaves the page. */
#include "../support/unit.h"

#include "figures/film.h"
#include "figures/panel.h"
#include "text/escape.h"

#include <string.h>

struct studio {
    struct problem problem;
    struct lineup lineup;
    struct race race;
    struct figure_plan plan;
};

static void studio_open(struct studio *studio, struct problem problem) {
    struct diagnostic error;
    *studio = (struct studio){.problem = problem, .lineup.count = 1};
    assert_true(race_start(&studio->race, problem.map, &problem.setup, &studio->lineup, &error));
    race_finish(&studio->race);
    studio->plan = figure_plan_new(&(struct figure_request){.race = &studio->race,
                                                            .lineup = &studio->lineup,
                                                            .title = "",
                                                            .most_tiles = 32,
                                                            .lists_open = true});
}

static void studio_close(struct studio *studio) {
    figure_plan_free(&studio->plan);
    race_free(&studio->race);
    problem_free(&studio->problem);
}

static bool overlap(struct box a, struct box b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static void check_chart(const struct chart *chart) {
    for (astar_node node = 0; node < astar_map_node_count(chart->map); node++) {
        for (astar_node other = 0; other < node; other++) {
            assert_false(overlap(chart->boxes[node], chart->boxes[other]));
        }
        for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
            struct astar_edge edge = astar_graph_edge(chart->map, i);
            assert_false(overlap(chart->boxes[node], chart->edges[i].label));
            for (int t = 0; node != edge.from && node != edge.to && t <= 50; t++) {
                struct vector point = curve_at(chart->edges[i].curve, t / 50.0);
                assert_false(overlap(chart->boxes[node], (struct box){point, point}));
            }
        }
    }
    for (size_t i = 0; i < astar_graph_edge_count(chart->map); i++) {
        for (size_t j = 0; j < i; j++) {
            assert_false(overlap(chart->edges[i].label, chart->edges[j].label));
        }
    }
}

static void check_frames(const struct studio *studio) {
    struct figure first = figure_draw(&studio->plan, 0);
    for (size_t step = 0; step <= race_reach(&studio->race); step++) {
        struct figure figure = figure_draw(&studio->plan, step);
        assert_memory_equal(&figure.size, &first.size, sizeof first.size);
        for (size_t i = 0; i < figure.count; i++) {
            const struct figure_shape *shape = &figure.items[i];
            for (size_t j = 0; j < shape->points.count; j++) {
                struct vector point = shape->kind == SHAPE_CURVE
                                          ? curve_at(shape->points.items, (double)j / 3)
                                          : shape->points.items[j];
                assert_true(overlap((struct box){{0, 0}, figure.size}, (struct box){point, point}));
            }
        }
        figure_free(&figure);
    }
    figure_free(&first);
}

TEST(no_node_or_cost_is_hidden_and_frames_keep_their_size) {
    struct problem problems[] = {
        must_load_builtin("romania"),
        must_read("start: A\ngoal: 台北\nA -> B: 1\nA -> B: 2\nB -> A: 3\nB -- B: 4\nB -> B: 5\n"
                  "B -- 台北\n",
                  NULL),
        must_read("start: A\ngoal: C\nA -- B\nB -- C\nA -- C: 5\nA: at=0,0\nB: at=1,0\nC: at=2,0\n",
                  NULL),
        must_read("start: A\ngoal: B\nA -- B\nA: at=1,1\nB: at=1,1\n", NULL),
        must_read("start: A\ngoal: A\nA: h=0\n", NULL),
    };
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        struct studio studio;
        studio_open(&studio, problems[i]);
        check_chart(&studio.plan.chart);
        check_frames(&studio);
        studio_close(&studio);
    }
}

TEST(of_parallel_edges_only_the_one_taken_is_on_the_path) {
    struct studio studio;
    studio_open(&studio, must_read("start: A\ngoal: B\nA -> B: 5\nB -> A: 2\nA -> B: 2\n", NULL));
    struct figure figure = figure_draw(&studio.plan, 2);
    size_t on_path = 0;
    for (size_t i = 0; i < figure.count; i++) {
        const struct figure_shape *shape = &figure.items[i];
        if (shape->kind == SHAPE_CURVE &&
            shape->paint.stroke == edge_paint(ROLE_EDGE_PATH).stroke) {
            const struct vector *taken = studio.plan.chart.edges[2].curve;
            struct vector drawn = vector_between(shape->points.items[0], shape->points.items[1]);
            assert_true(distance(drawn, vector_between(taken[0], taken[1])) < 0.01);
            on_path++;
        }
    }
    assert_int_equal(on_path, 1);
    figure_free(&figure);
    studio_close(&studio);
}

TEST(a_large_grid_is_drawn_in_a_bounded_number_of_tiles) {
    struct buffer text = {0};
    buffer_add(&text, "start: 0,0\ngoal: 199,199\n");
    for (int row = 0; row < 200; row++) {
        buffer_repeat(&text, row % 2 == 0 ? ".." : "#.", 100);
        buffer_add(&text, "\n");
    }
    struct studio studio;
    studio_open(&studio, must_read(buffer_text(&text), NULL));
    struct figure figure = figure_draw(&studio.plan, race_reach(&studio.race));
    size_t points = 0;
    for (size_t i = 0; i < figure.count; i++) {
        points += figure.items[i].points.count;
    }
    assert_in_range(points, 50, 2 * 32 * 32);
    figure_free(&figure);
    studio_close(&studio);
    ARRAY_FREE(&text);
}

static int lightness(int color) {
    return (30 * (color >> 16) + 59 * (color >> 8 & 0xff) + 11 * (color & 0xff)) / 255;
}

TEST(states_differ_in_grayscale) {
    static const enum role tones[] = {ROLE_UNSEEN_NODE, ROLE_WALL, ROLE_CLOSED, ROLE_OPEN,
                                      ROLE_CURRENT};
    for (size_t i = 0; i < COUNT_OF(tones); i++) {
        struct paint a = tone_styles[tones[i]].paint;
        assert_true(abs(lightness(a.fill) - lightness(tone_styles[tones[i]].ink)) >= 55);
        for (size_t j = 0; j < i; j++) {
            struct paint b = tone_styles[tones[j]].paint;
            assert_true(abs(lightness(a.fill) - lightness(b.fill)) >= 15 ||
                        a.is_dashed != b.is_dashed || fabs(a.width - b.width) >= 1.5);
        }
    }
}

TEST(markup_characters_are_escaped) {
    struct buffer out = {0};
    escape_xml(&out, "<a b=\"c\">&'台\033\xef\xbf\xbf");
    assert_string_equal(out.items, "&lt;a b=&quot;c&quot;&gt;&amp;&#39;台??");
    buffer_truncate(&out, 0);
    escape_latex(&out, "\\input{x} $&#%_^~ a--b [台]");
    assert_string_equal(out.items,
                        "\\textbackslash{}input\\{x\\} \\$\\&\\#\\%\\_\\textasciicircum{}"
                        "\\textasciitilde{} a-\\kern0pt-b {[}台{]}");
    ARRAY_FREE(&out);
}

/* Each shape as SVG, and each tile by itself. */
static void write_shapes(const struct figure *figure, struct buffer *out) {
    for (size_t i = 0; i < figure->count; i++) {
        struct figure_shape shape = figure->items[i];
        if (shape.kind != SHAPE_TILES) {
            svg_add_shape(&shape, out);
        }
        for (size_t j = 0; shape.kind == SHAPE_TILES && j < figure->items[i].points.count; j += 2) {
            shape.points = (struct vectors){figure->items[i].points.items + j, 2, 2};
            svg_add_shape(&shape, out);
        }
    }
}

static void check_film(const char *map) {
    struct studio studio;
    studio_open(&studio, must_load_builtin(map));
    struct film film = {0};
    struct buffer frames[100] = {{0}};
    size_t bytes = 0;
    for (size_t step = 0; step <= race_reach(&studio.race) && step < COUNT_OF(frames); step++) {
        struct figure picture = figure_draw_picture(&studio.plan, 0, step);
        film_add(&film, &picture);
        write_shapes(&picture, &frames[step]);
        bytes += frames[step].count;
        figure_free(&picture);
    }
    assert_true(film.bytes < bytes / 2);
    for (size_t frame = 0; frame < film.frames; frame++) {
        struct buffer shown = {0};
        for (const struct cel *cel = film.back; cel != NULL; cel = cel->next) {
            buffer_add(&shown, cel->first <= frame && frame <= cel->last ? cel->svg : "");
        }
        assert_string_equal(buffer_text(&shown), buffer_text(&frames[frame]));
        ARRAY_FREE(&shown);
        ARRAY_FREE(&frames[frame]);
    }
    film_free(&film);
    studio_close(&studio);
}

TEST(a_film_shows_each_frame_exactly_in_less_than_half_the_room) {
    check_film("romania");
    check_film("trap");
    check_film("maze");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_node_or_cost_is_hidden_and_frames_keep_their_size),
        cmocka_unit_test(of_parallel_edges_only_the_one_taken_is_on_the_path),
        cmocka_unit_test(a_large_grid_is_drawn_in_a_bounded_number_of_tiles),
        cmocka_unit_test(states_differ_in_grayscale),
        cmocka_unit_test(a_film_shows_each_frame_exactly_in_less_than_half_the_room),
        cmocka_unit_test(markup_characters_are_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
