/* What the recorder and the player of demos agree on. */
#pragma once

#include "chunks.h"
#include "cinderhold/formats/demo.h"

enum { COMMAND_BYTES = 8 };

static const FileType DEMO = {"CINDDEMO", "demo", DEMO_FORMAT};

static inline void command_write(Buffer *out, TicCommand command)
{
    buffer_append_number(out, (uint32_t)command.turn, 4);
    buffer_append_number(out, (uint8_t)command.forward, 1);
    buffer_append_number(out, (uint8_t)command.right, 1);
    buffer_append_number(out, command.buttons, 1);
    buffer_append_number(out, command.weapon, 1);
}

static inline TicCommand command_read(Reader *reader)
{
    TicCommand command;
    command.turn = (int32_t)reader_number(reader, 4);
    command.forward = (int8_t)reader_number(reader, 1);
    command.right = (int8_t)reader_number(reader, 1);
    command.buttons = (uint8_t)reader_number(reader, 1);
    command.weapon = (uint8_t)reader_number(reader, 1);
    return command;
}
