#include "cinderhold/base/letters.h"

#include <string.h>

#include "cinderhold/base/strings.h"

static const char UPPER_LATIN_1[] = "\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
                                    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
                                    "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";

const char FONT_MORE_LETTERS[] = "ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğ"
                                 "ĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĲĳĴĵĶķĸĹĺĻļĽľĿ"
                                 "ŀŁłŃńŅņŇňŉŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞş"
                                 "ŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžſ"
                                 "΄΅Ά\u0387ΈΉΊΌΎΏΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦ"
                                 "ΧΨΩΪΫάέήίΰαβγδεζηθικλμνξοπρςστυφ"
                                 "χψωϊϋόύώЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗ"
                                 "ИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежз"
                                 "ийклмнопрстуфхцчшщъыьэюяѐёђѓєѕії"
                                 "јљњћќѝўџҐґҒғҚқҢңҮүҰұҺһӘәӨөȘșȚțẞʼ"
                                 "–—‘’‚“”„•…‹›€№™−";

int32_t font_place(const char *text)
{
    if ((uint8_t)*text < 0x80) {
        return *text == '\t' ? 0 : utf8_is_control(text) ? -1 : *text - ' ';
    }
    char letter[UTF8_BYTES_MAX + 1] = {0};
    memcpy(letter, text, utf8_skip(&(const char *){text}));
    const char *latin = strstr(UPPER_LATIN_1, letter);
    const char *sheet = latin != NULL ? UPPER_LATIN_1 : FONT_MORE_LETTERS;
    const char *found = latin != NULL ? latin : strstr(sheet, letter);
    if (found == NULL || letter[1] == '\0') {
        return -1;
    }
    return (latin != NULL ? 0xA0 - ' ' : FONT_LATIN_GLYPHS) +
           (int32_t)utf8_count(sheet, (size_t)(found - sheet));
}
