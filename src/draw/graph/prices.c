#include "draw/graph/prices.h"

const struct prices lenient_prices = {
    .text_by_text = {[TEXT_LABEL] = {{150, 200, 40, 24}, {150, 120, 1, 0}},
                     [TEXT_COST] = {{150, 120, 1, 0}, {150, 150, 16, 4}}},
    .line_by_text = {[TEXT_LABEL] = {200, 90, 28, 8}, [TEXT_COST] = {150, 100, 10, 3}},
    .shared_cell = 36,
    .shared_arrowhead = 150,
    .crossing = 140,
    .hidden_line = 300,
    .short_line = 4,
    .hugging_line = 9,
    .jog = 8,
    .odd_spot = 4,
};

const struct prices strict_prices = {
    .text_by_text = {[TEXT_LABEL] = {{600, 600, 40, 24}, {600, 500, 1, 0}},
                     [TEXT_COST] = {{600, 500, 1, 0}, {600, 600, 16, 4}}},
    .line_by_text = {[TEXT_LABEL] = {700, 120, 28, 8}, [TEXT_COST] = {600, 500, 10, 3}},
    .shared_cell = 36,
    .shared_arrowhead = 600,
    .crossing = 60,
    .hidden_line = 900,
    .short_line = 4,
    .hugging_line = 9,
    .jog = 8,
    .odd_spot = 4,
};

const struct prices audit_prices = {
    .text_by_text = {[TEXT_LABEL] = {{AUDIT_FAULT, AUDIT_FAULT, 3, 0},
                                     {AUDIT_FAULT, AUDIT_FAULT, 0, 0}},
                     [TEXT_COST] = {{AUDIT_FAULT, AUDIT_FAULT, 0, 0},
                                    {AUDIT_FAULT, AUDIT_FAULT, 1, 0}}},
    .line_by_text =
        {[TEXT_LABEL] = {AUDIT_FAULT, 5, 1, 0}, [TEXT_COST] = {AUDIT_FAULT, AUDIT_FAULT, 0, 0}},
    .shared_cell = 1,
    .shared_arrowhead = AUDIT_FAULT,
    .crossing = 4,
    .hidden_line = AUDIT_FAULT,
};
