# The interrupt handlers. They may find any DS, so they reach the program's variables through CS.
        .intel_syntax noprefix
        .code16
        .text
        .globl  onTimer, onKeyboard

onTimer:
        inc     dword ptr cs:[timerRounds]
        jmp     dword ptr cs:[biosTimer]        # DOS keeps its time of day

onKeyboard:
        push    ax
        push    bx
        in      al, 0x60
        movzx   bx, al
        btr     bx, 7                           # Set for a key that goes up, and for the prefix of the grey keys
        setnc   al
        cmp     al, cs:[keysHeld + bx]
        jbe     1f                              # A key that repeats is not struck again
        mov     cs:[keysStruck + bx], al
1:      mov     cs:[keysHeld + bx], al
        mov     al, 0x20                        # End of interrupt
        out     0x20, al
        pop     bx
        pop     ax
        iret

        .section .note.GNU-stack, "", @progbits
