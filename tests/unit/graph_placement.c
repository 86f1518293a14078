/* No picture misleads. These look at the geometry, and not at the penalties that produced it. */
#include "../support/random_graph.h"
#include "../support/unit.h"

#include "draw/graph/placement.h"

#include <string.h>

static const struct graph_frame frames[] = {
    {20, 13, GLYPHS_FULL, .has_marks = false},  {24, 14, GLYPHS_ASCII, .has_marks = true},
    {52, 13, GLYPHS_FULL, .has_marks = false},  {50, 10, GLYPHS_NARROW, .has_marks = false},
    {75, 22, GLYPHS_FULL, .has_marks = true},   {50, 30, GLYPHS_FULL, .has_marks = false},
    {110, 32, GLYPHS_ASCII, .has_marks = true},
};

static void assert_apart(struct rect a, struct rect b) {
    bool shares_a_row = a.y < b.y + b.height && b.y < a.y + a.height;
    assert_false(shares_a_row && a.x <= b.x + b.width && b.x <= a.x + a.width);
}

static bool is_next_to(struct rect box, struct line_cell cell) {
    return rect_holds((struct rect){box.x - 1, box.y - 1, box.width + 2, box.height + 2}, cell.x,
                      cell.y);
}

static void check_labels(const struct placement *placement, const struct canvas *canvas) {
    for (int i = 0; i < placement->subgraph.count; i++) {
        const struct node_label *label = &placement->labels[i];
        struct buffer row = {0};
        for (int x = 0; x < label->box.width; x++) {
            const struct cell *cell = canvas_cell(canvas, label->box.x + x, label->box.y);
            assert_non_null(cell);
            buffer_add(&row, cell->text);
        }
        assert_contains(buffer_text(&row), label->name.text);
        assert_int_equal(unicode_width(buffer_text(&row)), label->box.width);
        ARRAY_FREE(&row);
        for (int j = 0; j < i; j++) {
            assert_apart(label->box, placement->labels[j].box);
            assert_string_not_equal(label->name.text, placement->labels[j].name.text);
        }
    }
}

static void check_line(const struct placement *placement, const struct canvas *canvas,
                       size_t index) {
    const struct connection *connection = &placement->subgraph.connections.items[index];
    const struct edge_line *line = &placement->lines[index];
    assert_true(line->count > 0);
    assert_true(is_next_to(placement->labels[connection->a].box, line->cells[0]));
    assert_true(is_next_to(placement->labels[connection->b].box, line->cells[line->count - 1]));
    int visible = 0;
    for (int i = 0; i < line->count; i++) {
        struct line_cell spot = line->cells[i];
        const struct cell *cell = canvas_cell(canvas, spot.x, spot.y);
        assert_int_equal(cell->target.kind, TARGET_EDGE);
        visible += cell->target.id == connection->costs[0].edge &&
                   strchr(" 0123456789", cell->text[0]) == NULL;
    }
    assert_true(visible > 0);
}

static void check_cost(const struct placement *placement, size_t index) {
    struct rect cost = placement->lines[index].cost;
    for (int i = 0; i < placement->subgraph.count; i++) {
        assert_apart(cost, placement->labels[i].box);
    }
    bool is_by_its_line = false;
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        const struct edge_line *line = &placement->lines[i];
        for (int j = 0; j < line->count; j++) {
            struct line_cell spot = line->cells[j];
            if (i == index) {
                is_by_its_line = is_by_its_line || is_next_to(cost, spot);
            } else {
                assert_apart(cost, (struct rect){spot.x, spot.y, 1, 1});
                assert_apart(cost, line->cost);
            }
        }
    }
    assert_true(is_by_its_line);
}

/* Returns whether the graph could be drawn whole. */
static bool check_picture(const struct problem *problem, struct graph_frame frame) {
    struct point_graph whole = point_graph_of_map(problem->map, &problem->setup);
    number_widths_add_search(&frame.numbers, problem->map, problem->setup);
    struct placement *placement =
        placement_new(subgraph_new(problem->map, &whole, ASTAR_NO_NODE, whole.count),
                      &problem->setup, frame, EFFORT_THOROUGH);
    point_graph_free(&whole);
    if (placement == NULL) {
        return false;
    }
    struct canvas canvas = {.glyphs = frame.glyphs, .hides_marks = !frame.has_marks};
    canvas_reset(&canvas, frame.width, frame.height);
    struct scene scene = scene_without_search(problem->map, &problem->setup);
    render_placement(placement, &canvas, canvas_area(&canvas), &scene, 0);
    check_labels(placement, &canvas);
    for (size_t i = 0; i < placement->subgraph.connections.count; i++) {
        check_line(placement, &canvas, i);
        if (placement->style.has_costs) {
            check_cost(placement, i);
        }
    }
    canvas_free(&canvas);
    placement_free(placement);
    return true;
}

TEST(romania_is_clear_in_every_pane) {
    struct problem problem = must_load_builtin("romania");
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        assert_true(check_picture(&problem, frames[i]));
    }
    problem_free(&problem);
}

TEST(random_graphs_of_2_to_26_nodes_are_clear) {
    for (size_t seed = 0; seed < 50; seed++) {
        int nodes = 2 + (int)seed % 25;
        struct graph_frame frame = frames[seed % COUNT_OF(frames)];
        struct problem problem = random_graph(seed, nodes);
        bool is_whole = check_picture(&problem, frame);
        assert_true(is_whole || frame.width * frame.height < 20 * nodes);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(romania_is_clear_in_every_pane),
        cmocka_unit_test(random_graphs_of_2_to_26_nodes_are_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
