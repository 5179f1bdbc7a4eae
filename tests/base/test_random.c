#include "support/test.h"

#include "base/random.h"

static void the_generator_gives_splitmix64s_known_values(void **state)
{
    Random random = {1234567};
    assert_int_equal(random_next(&random), 6457827717110365317U);
    assert_int_equal(random_next(&random), 3203168211198807973U);
    assert_int_equal(random_next(&random), 9817491932198370423U);
}

/* Scaling without rejecting would give a multiple of 3 half the time here. */
static void a_large_bound_has_no_bias(void **state)
{
    Random random = {1};
    uint32_t multiples = 0;
    for (uint32_t i = 0; i < 9000; i++) {
        multiples += random_below(&random, 3U << 30) % 3 == 0;
    }
    assert_in_range(multiples, 2800, 3200);
}

static void every_order_is_as_likely(void **state)
{
    Random random = {1};
    uint32_t tally[3][3] = {{0}};
    for (uint32_t i = 0; i < 24000; i++) {
        g_autofree uint32_t *order = random_order(&random, 3);
        tally[order[0]][order[1]]++;
    }
    for (size_t i = 0; i < 9; i++) {
        if (i / 3 != i % 3) {
            assert_in_range(tally[i / 3][i % 3], 3800, 4200);
        }
    }
}

static void a_hash_minds_length_and_where_texts_part(void **state)
{
    assert_int_not_equal(hash_bytes(0, "a\0", 1), hash_bytes(0, "a\0", 2));
    assert_int_not_equal(hash_text(hash_text(0, "ab"), "c"), hash_text(hash_text(0, "a"), "bc"));
    assert_int_not_equal(hash_text(0, "a long name 1"), hash_text(0, "a long name 2"));
    assert_int_not_equal(hash_number(1, 2), hash_number(2, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_generator_gives_splitmix64s_known_values),
        TEST(a_large_bound_has_no_bias),
        TEST(every_order_is_as_likely),
        TEST(a_hash_minds_length_and_where_texts_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
