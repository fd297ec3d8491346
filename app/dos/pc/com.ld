/* A .COM file: DOS loads it at offset 100h of one segment, which also holds its variables and its stack. */
OUTPUT_FORMAT(binary)
SECTIONS
{
    . = 0x100;
    .text : { *(.start) *(.text .text.*) *(.rodata .rodata.*) *(.data .data.*) }
    .bss (NOLOAD) : { bssStart = .; *(.bss .bss.* COMMON) bssEnd = .; }
    .constructors (NOLOAD) : { *(.init_array .init_array.* .ctors) }
    /DISCARD/ : { *(.comment .eh_frame .note.*) }
}
ASSERT(bssEnd <= 0xE000, "code and variables leave less than 8 KB of the segment for the stack")
ASSERT(SIZEOF(.constructors) == 0, "a global has a constructor, which nothing would run")
