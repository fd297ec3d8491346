# What a C library would do: the way into main and out of it, and the functions that the compiler calls by itself.
        .intel_syntax noprefix
        .code16
        .globl  memcpy, memset

        .section .start, "ax"
        # Until the processor is known, only an 8086's instructions will do. Before the 386, bits 12 to 14 of the flags
        # are either all clear or set along with bit 15.
        mov     ax, 0x7200
        push    ax
        popf
        pushf
        pop     ax
        and     ah, 0xF0
        mov     dx, offset needs386
        jle     refuse

        mov     ah, 0x4A                        # A .COM is given all memory. Keep 64 KB, and leave the rest for levels
        mov     bx, 0x1000
        int     0x21
        mov     dx, offset needsMemory
        jc      refuse

        # Ctrl-C or a disk error must not end the program while it has interrupts hooked. DOS restores these two itself.
        mov     ax, 0x2523
        mov     dx, offset onBreak
        int     0x21
        mov     ax, 0x2524
        mov     dx, offset onDiskError
        int     0x21

        mov     esp, 0xFFF0                     # The compiler's code goes by all 32 bits
        mov     di, offset bssStart
        mov     cx, offset bssEnd
        sub     cx, di
        xor     al, al
        rep stosb
        calld   main
exit:   mov     ah, 0x4C
        int     0x21

refuse: mov     ah, 9
        int     0x21
        mov     al, 1
        jmp     exit

onDiskError:
        mov     al, 3                           # The call fails
onBreak:
        iret

needs386:
        .ascii  "This program needs a 386 or later.\r\n$"
needsMemory:
        .ascii  "There is not enough memory.\r\n$"

        .text
memcpy: push    esi
        push    edi
        mov     di, [esp + 12]
        mov     si, [esp + 16]
        mov     cx, [esp + 20]
        rep movsb
        mov     eax, [esp + 12]
        pop     edi
        pop     esi
        retd

memset: push    edi
        mov     di, [esp + 8]
        mov     al, [esp + 12]
        mov     cx, [esp + 16]
        rep stosb
        mov     eax, [esp + 8]
        pop     edi
        retd

        .section .note.GNU-stack, "", @progbits
