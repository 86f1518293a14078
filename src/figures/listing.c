#include "figures/listing.h"

struct listing listing_of(struct snapshot now, enum set_name name, enum language language) {
    struct set_table set = set_table_of(now, name);
    struct entry_ids ids = {0};
    set_table_list(&set, LISTING_ROWS, &ids);
    struct listing listing = {
        .title = set_table_heading(&set, language),
        .columns = 1 + set.columns.count,
        .rest = SAY(language, set.total > ids.count ? MSG_LISTING_REST : MSG_NONE,
                    {"count", number_count(set.total - ids.count).text}),
    };
    texts_add(&listing.cells, message_text(language, set.names));
    for (size_t column = 0; column < set.columns.count; column++) {
        texts_add(&listing.cells, set_column_name(language, set.columns.items[column]));
    }
    int decimals = set_decimals(now.run, ids.items, ids.count);
    for (size_t i = 0; i < ids.count; i++) {
        struct astar_values entry = run_values(now.run, ids.items[i]);
        texts_add(&listing.cells, set_table_name(&set, ids.items[i], language).text);
        for (size_t column = 0; column < set.columns.count; column++) {
            texts_add(&listing.cells, set_cell(set.columns.items[column], entry, decimals).text);
        }
    }
    ARRAY_FREE(&ids);
    return listing;
}
