#include "exercises/worksheets/document.h"
#include "figures/web_page.h"
#include "text/escape.h"

static const char style[] =
    "@page { margin: 15mm; }\n"
    "body { font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #1a1a1a; background: #fff;\n"
    "  max-width: 180mm; margin: 0 auto; padding: 8mm; overflow-wrap: anywhere; }\n"
    "@media print { body { padding: 0 1px; } }\n"
    "h1 { font-size: 17pt; margin: 0 0 2mm; }\n"
    "h2 { font-size: 12pt; margin: 4mm 0 1.5mm; break-after: avoid; }\n"
    "p { margin: 2mm 0; }\n"
    "svg { display: block; margin: 2mm auto; max-width: 100%; max-height: 170mm; height: auto; }\n"
    "table { border-collapse: collapse; table-layout: fixed; margin: 2mm 0; }\n"
    "th, td { border: 1px solid #666; padding: 0.6mm 1.5mm; text-align: left; }\n"
    "tr, .lines { break-inside: avoid; }\n"
    ".center { text-align: center; }\n"
    ".writing td { height: 6.5mm; }\n"
    ".lines { padding-left: 6mm; text-indent: -6mm; }\n"
    ".blanks { display: flex; gap: 3mm; margin: 5mm 0 3mm; }\n"
    ".blanks label { display: flex; gap: 2mm; flex: 1; white-space: nowrap; }\n"
    ".blanks label:first-child { flex: 2; }\n"
    "input[type=text] { font: inherit; text-align: inherit; color: #123c8c; background: none;\n"
    "  border: 0; border-radius: 0; padding: 0; width: 100%; min-width: 0; }\n"
    ".blanks input[type=text] { border-bottom: 1px solid #666; }\n"
    ".choice label { margin-left: 6mm; }\n"
    ".room { height: 70mm; border: 1px solid #666; padding: 1.5mm; break-inside: avoid; }\n"
    "button { font: inherit; padding: 2mm 5mm; margin-right: 2mm; }\n"
    "@media print { .save { display: none; } }\n";

/*
 * Writes what was typed as the answer that `astar grade` reads. It takes every word from the page,
 * so nothing of a user's is ever put into it.
 */
static const char script[] =
    "<script>\n"
    "const all = (within, what) => [...within.querySelectorAll(what)];\n"
    "const quoted = text => '\"' + text.replaceAll('\"', '\"\"') + '\"';\n"
    "const isFilled = within => all(within, 'input').some(input => input.value.trim());\n"
    "function linesOf(part) {\n"
    "  if (part.matches('table')) {\n"
    "    const rows = [...part.rows].filter((row, index) => index === 0 || isFilled(row));\n"
    "    const text = cell => cell.querySelector('input')?.value ?? cell.textContent;\n"
    "    return rows.map(row => [...row.cells].map(cell => quoted(text(cell))).join());\n"
    "  }\n"
    "  if (part.matches('.blanks')) {\n"
    "    return all(part, 'label').filter(isFilled)\n"
    "      .map(label => label.textContent + ' ' + label.control.value);\n"
    "  }\n"
    "  const choice = part.querySelector(':checked')?.parentNode.textContent ?? '';\n"
    "  return [part.dataset.saved + choice];\n"
    "}\n"
    "const button = document.querySelector('button');\n"
    "button.onclick = () => {\n"
    "  const lines = all(document, '[data-saved], .blanks, .writing').flatMap(linesOf);\n"
    "  const link = document.createElement('a');\n"
    "  link.href = URL.createObjectURL(new Blob([lines.join('\\n') + '\\n'], {type: "
    "'text/plain'}));\n"
    "  link.download = button.value;\n"
    "  link.click();\n"
    "};\n"
    "</script>\n";

static const struct text_markup markups[] = {
    [PART_TITLE] = {"<h1>", "", "", "", "</h1>\n"},
    [PART_HEADING] = {"<h2>", "", "", "", "</h2>\n"},
    [PART_PARAGRAPH] = {"<p>", "", "", "", "</p>\n"},
    [PART_LINES] = {"<p class=\"lines\"><b>", "</b>", "<br>\n", "", "</p>\n"},
    [PART_BLANKS] = {"<p class=\"blanks\"><label>", "<input type=\"text\"></label>", "<label>",
                     "<input type=\"text\"></label>", "</p>\n"},
    /* A form of its own makes a question's buttons one group. */
    [PART_CHOICE] = {"<form class=\"choice\"><p>", "",
                     "<label><input type=\"radio\" name=\"choice\"> ", "</label>", "</p></form>\n"},
    [PART_ROOM] = {"<p class=\"room\">", "", "", "", "</p>\n"},
};

static void add_row(struct buffer *out, const struct part *table, size_t row) {
    const char *tag = row == 0 ? "th" : "td";
    buffer_add(out, "<tr>");
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_format(out, "<%s%s>", tag,
                      table->columns.items[i].is_centered ? " class=\"center\"" : "");
        const char *text = table->texts.items[row * table->columns.count + i];
        escape_xml(out, text);
        if (table->is_for_writing && text[0] == '\0') {
            buffer_add(out, "<input type=\"text\" spellcheck=\"false\" aria-label=\"");
            escape_xml(out, table->texts.items[i]);
            buffer_add(out, "\">");
        }
        buffer_format(out, "</%s>", tag);
    }
    buffer_add(out, "</tr>\n");
}

static void add_table(struct buffer *out, const struct part *table) {
    int total = 0;
    for (size_t i = 0; i < table->columns.count; i++) {
        total += table->columns.items[i].percent;
    }
    buffer_format(out, "<table%s style=\"width: %d%%\">\n",
                  table->is_for_writing ? " class=\"writing\"" : "", total);
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_format(out, "<col style=\"width: %s%%\">",
                      length_text(100.0 * table->columns.items[i].percent / total).text);
    }
    buffer_add(out, "\n<thead>");
    for (size_t row = 0; row * table->columns.count < table->texts.count; row++) {
        add_row(out, table, row);
        buffer_add(out, row == 0 ? "</thead>\n<tbody>\n" : "");
    }
    buffer_add(out, "</tbody>\n</table>\n");
}

static void add_save_button(struct buffer *out, const struct document *document) {
    buffer_add(out, "<p class=\"save\"><button value=\"");
    escape_xml(out, document->answer_file);
    buffer_add(out, "\">");
    escape_xml(out, message_text(document->language, MSG_SHEET_SAVE));
    buffer_add(out, "</button>");
    escape_xml(out, message_text(document->language, MSG_SHEET_SAVE_HINT));
    buffer_format(out, "</p>\n%s", script);
}

void document_write_html(const struct document *document, struct buffer *out) {
    html_begin(document->language, document->items[0].texts.items[0], style, out);
    for (size_t i = 0; i < document->count; i++) {
        const struct part *part = &document->items[i];
        if (part->saved != NULL) {
            buffer_add(out, "<div data-saved=\"");
            escape_xml(out, part->saved);
            buffer_add(out, "\">");
        }
        if (part->kind == PART_TABLE) {
            add_table(out, part);
        } else if (part->kind == PART_FIGURE) {
            svg_write(&part->figure, document->language, out);
        } else {
            part_write(part, markups[part->kind], escape_xml, out);
        }
        buffer_add(out, part->saved != NULL ? "</div>\n" : "");
    }
    if (document->answer_file != NULL) {
        add_save_button(out, document);
    }
    buffer_add(out, "</body>\n</html>\n");
}
