# The loops over pixels, for g++ -m16. t13plat.h has their contracts, and pixels.c the same in C.
        .intel_syntax noprefix
        .code16
        .text
        .globl  t13PatchFill, t13PatchSolid, t13PatchKeyed, t13PatchSpans

# The fields of a T13Patch.
        .set    TO, 0
        .set    PITCH, 4
        .set    WIDTH, 8
        .set    HEIGHT, 12
        .set    LEFT, 16
        .set    TOP, 20
        .set    PICTURE_WIDTH, 24
        .set    PICTURE_HEIGHT, 28

# The arguments, from ESP between BEGIN and END.
        .set    FIRST, 20
        .set    SECOND, 24
        .set    THIRD, 28

# Points \segment:\index at the linear address in EAX.
        .macro  POINT segment, index
        mov     \index, ax
        and     \index, 15
        shr     eax, 4
        mov     \segment, ax
        .endm

# Leaves the patch at SS:BP, and its first pixel at ES:DI.
        .macro  BEGIN
        push    ebp
        push    ebx
        push    esi
        push    edi
        mov     bp, [esp + FIRST]
        mov     eax, [bp + TO]
        POINT   es, di
        .endm

        .macro  END
        mov     ax, ss
        mov     ds, ax
        mov     es, ax
        pop     edi
        pop     esi
        pop     ebx
        pop     ebp
        retd
        .endm

# Leaves in EAX how far into a picture the patch's part starts.
        .macro  PART
        mov     eax, [bp + TOP]
        imul    eax, [bp + PICTURE_WIDTH]
        add     eax, [bp + LEFT]
        .endm

t13PatchFill:
        BEGIN
        movzx   eax, byte ptr [esp + SECOND]
        imul    eax, 0x01010101
        mov     si, [bp + WIDTH]
        mov     dx, [bp + HEIGHT]
        mov     bx, [bp + PITCH]
        sub     bx, si                          # From the end of a row to the next
        jnz     1f
        imul    si, dx                          # Rows that touch are one long row
        mov     dx, 1
1:      mov     bp, si
        shr     si, 2
        and     bp, 3
2:      mov     cx, si
        rep stosd
        mov     cx, bp
        rep stosb
        add     di, bx
        dec     dx
        jnz     2b
        END

# A row copier takes the patch at SS:BP from DS:SI to ES:DI, with BX from the end of one row there to the next.
# It keeps CX and DX.
# Whole rows of the usual tile widths have one without a loop, which is entered as many rows before its end as it needs.
        .set    UNROLLED_ROWS, 32
        .irp    width, 8, 16, 24, 32
        .rept   UNROLLED_ROWS
        .rept   \width / 4
        movsd
        .endr
        add     di, bx
        .endr
endOfRows\width:
        ret
        .endr

endsOfRows:
        .word   endOfRows8, endOfRows16, endOfRows24, endOfRows32

anyRows:
        push    cx
        push    dx
        mov     al, [bp + WIDTH]
        mov     ah, al
        shr     al, 2
        and     ah, 3
        mov     dx, [bp + PICTURE_WIDTH]
        sub     dx, [bp + WIDTH]
        push    bp
        mov     bp, [bp + HEIGHT]
        xor     cx, cx
1:      mov     cl, al
        rep movsd
        mov     cl, ah
        rep movsb
        add     si, dx
        add     di, bx
        dec     bp
        jnz     1b
        pop     bp
        pop     dx
        pop     cx
        ret

# In the loop DX is the row copier, and ECX points at the next picture's address.
        .set    START, FIRST                    # How far into each picture the part starts
        .set    REWIND, SECOND                  # From below one picture back to the top of the next
        .set    LIMIT, THIRD                    # The end of the pictures
t13PatchSolid:
        BEGIN
        mov     dx, offset anyRows
        mov     bx, [bp + WIDTH]
        cmp     bx, [bp + PICTURE_WIDTH]
        jne     1f
        cmp     word ptr [bp + HEIGHT], UNROLLED_ROWS
        ja      1f
        lea     si, [bx - 8]
        test    si, ~24                         # Is the width 8, 16, 24 or 32?
        jnz     1f
        shr     si, 2
        mov     dx, [endsOfRows + si]
        lea     ax, [bx + 4]                    # A row's code is 2 bytes for 4 pixels, and 2 more
        shr     ax, 1
        imul    ax, [bp + HEIGHT]
        sub     dx, ax
1:      neg     bx
        add     bx, [bp + PITCH]
        PART
        mov     [esp + START], eax
        mov     ax, [bp + HEIGHT]
        imul    ax, [bp + PITCH]
        sub     ax, [bp + WIDTH]
        mov     ecx, [esp + SECOND]
        mov     [esp + REWIND], ax
        shl     dword ptr [esp + LIMIT], 2
        add     [esp + LIMIT], ecx
2:      mov     eax, ss:[ecx]
        add     eax, [esp + START]
        POINT   ds, si
        call    dx
        sub     di, [esp + REWIND]
        add     cx, 4
        cmp     cx, [esp + LIMIT]
        jb      2b
        END

t13PatchKeyed:
        BEGIN
        PART
        add     eax, [esp + SECOND]
        POINT   ds, si
        mov     dx, [bp + HEIGHT]
1:      mov     bx, [bp + WIDTH]
2:      dec     bx
        js      3f
        mov     al, [si + bx]
        test    al, al
        jz      2b
        mov     es:[di + bx], al
        jmp     2b
3:      add     si, [bp + PICTURE_WIDTH]
        add     di, [bp + PITCH]
        dec     dx
        jnz     1b
        END

# Copies CX bytes. Spans are short, so this takes fewer instructions than copying by fours.
        .macro  COPY_SPAN
        shr     cx, 1
        rep movsw
        adc     cx, cx
        rep movsb
        .endm

# In both loops DX is the end of the spans, and AL and AH are a span's x and y.
t13PatchSpans:
        BEGIN
        mov     eax, [esp + SECOND]
        POINT   ds, si
        mov     dx, [esp + THIRD]
        add     dx, si
        mov     al, [bp + WIDTH]
        mov     ah, [bp + HEIGHT]
        cmp     al, [bp + PICTURE_WIDTH]
        jne     clippedSpans
        cmp     ah, [bp + PICTURE_HEIGHT]
        jne     clippedSpans
        mov     bx, di
        mov     bp, [bp + PITCH]
        sub     bp, 256                         # AX is 256 * y + x already
1:      lodsw
        movzx   di, ah
        imul    di, bp
        add     di, ax
        add     di, bx
        lodsb
        movzx   cx, al
        COPY_SPAN
        cmp     si, dx
        jb      1b
        END

# Here BX is the next span, and CL the right end of this one.
        .set    ORIGIN, FIRST                   # Where column 0 of the patch's first row would go
        .set    RIGHT, SECOND                   # The patch's right end in the picture
clippedSpans:
        add     al, [bp + LEFT]
        mov     [esp + RIGHT], al
        sub     di, [bp + LEFT]
        mov     [esp + ORIGIN], di
        mov     bx, si
1:      mov     ax, [bx]
        movzx   cx, byte ptr [bx + 2]
        lea     si, [bx + 3]
        mov     bx, si
        add     bx, cx
        sub     ah, [bp + TOP]
        cmp     ah, [bp + HEIGHT]
        jae     4f
        add     cl, al
        movzx   di, ah
        mov     ah, 0
        cmp     al, [bp + LEFT]
        jae     2f
        sub     si, ax
        mov     al, [bp + LEFT]
        add     si, ax
2:      cmp     cl, [esp + RIGHT]
        jbe     3f
        mov     cl, [esp + RIGHT]
3:      sub     cl, al
        jbe     4f
        imul    di, [bp + PITCH]
        add     di, ax
        add     di, [esp + ORIGIN]
        COPY_SPAN
4:      cmp     bx, dx
        jb      1b
        END

        .section .note.GNU-stack, "", @progbits
