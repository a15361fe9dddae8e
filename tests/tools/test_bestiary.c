#include "cinderhold/content/image_file.h"
#include "cinderhold/tools/bestiary.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

#define FOLDER BUILD_FOLDER "/tests/bestiary"

TEST(the_page_in_the_docs_is_what_the_tables_give)
{
    Diagnostics diagnostics = {0};
    Content *content = content_open(NULL, NULL, 0, &diagnostics);
    assert_true(bestiary_write(content, shipped_tables(), FOLDER, &diagnostics));
    assert_no_faults(&diagnostics);
    content_close(content);

    Buffer made = {0};
    Buffer kept = {0};
    read_whole_file(FOLDER "/README.md", &made);
    read_whole_file(SOURCE_FOLDER "/docs/bestiary/README.md", &kept);
    assert_contains(buffer_text(&made),
                    "- `melee` for 3 to 24, or from afar `ember` for 3 to 24\n");
    assert_string_equal(buffer_text(&made), buffer_text(&kept));

    ImageHeader header;
    made.size = 0;
    read_whole_file(FOLDER "/3004.png", &made);
    assert_true(image_read_header(made.bytes, made.size, &header));
    assert_between(header.width, 3 * header.height, 1000);
    buffer_free(&made);
    buffer_free(&kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_in_the_docs_is_what_the_tables_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
