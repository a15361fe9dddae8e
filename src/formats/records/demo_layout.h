/* What the recorder and the player of demos agree on. */
#pragma once

#include "chunks.h"
#include "cinderhold/formats/demo.h"

/* Of each command in a chunk, or 0 if it holds none. Those of format 1 have no pitch. */
static inline size_t command_bytes(uint32_t tag)
{
    return tag == TAG_COMMANDS ? 10 : tag == TAG_TICS ? 8 : 0;
}

static const FileType DEMO = {"CINDDEMO", "demo", DEMO_FORMAT};

static inline void command_write(Buffer *out, TicCommand command)
{
    buffer_append_number(out, (uint32_t)command.turn, 4);
    buffer_append_number(out, (uint8_t)command.forward, 1);
    buffer_append_number(out, (uint8_t)command.right, 1);
    buffer_append_number(out, command.buttons, 1);
    buffer_append_number(out, command.weapon, 1);
    buffer_append_number(out, (uint16_t)command.pitch, 2);
}

static inline TicCommand command_read(Reader *reader, uint32_t tag)
{
    TicCommand command;
    command.turn = (int32_t)reader_number(reader, 4);
    command.forward = (int8_t)reader_number(reader, 1);
    command.right = (int8_t)reader_number(reader, 1);
    command.buttons = (uint8_t)reader_number(reader, 1);
    command.weapon = (uint8_t)reader_number(reader, 1);
    command.pitch = (int16_t)(tag == TAG_COMMANDS ? reader_number(reader, 2) : 0);
    return command;
}
