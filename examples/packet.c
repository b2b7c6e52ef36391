/* Reads type-length-value records from a datagram. One function trusts a length that it should check. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct record {
    uint8_t type;
    uint16_t length;
    uint8_t *value;
};

static uint16_t read_be16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

int read_record(const uint8_t *buf, size_t size, struct record *out)
{
    if (size < 3)
        return -1;
    out->type = buf[0];
    out->length = read_be16(buf + 1);
    out->value = malloc(out->length);
    if (out->value == NULL)
        return -1;
    memcpy(out->value, buf + 3, out->length);
    return 3 + out->length;
}

void free_record(struct record *record)
{
    free(record->value);
    record->value = NULL;
}
