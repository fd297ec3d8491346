#include "preview/panels/advice_buttons.h"

#include "preview/wording.h"

namespace tile13::preview {

void addRemedyButton(QBoxLayout& layout, Workbench& workbench, const Remedy& remedy)
{
    QPushButton* button = addButton(&layout, withoutMnemonics(captionOf(remedy)), &layout,
                                    [&workbench, remedy] { workbench.settings.apply(remedy, captionOf(remedy)); });
    button->setToolTip(QObject::tr("Saves the setting to tile13.toml. Ctrl+Z takes it back."));
    // A layer's long name must not widen the panel.
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void addHighlightButton(QBoxLayout& layout, Workbench& workbench, view::Highlight highlight)
{
    constexpr std::array<Named<view::Highlight>, 3> captions{
        {{"Light up the rare tiles", view::Highlight::RareTiles},
         {"Light up the near twins", view::Highlight::TwinTiles},
         {"Light up where they are", view::Highlight::MovedColours}}};
    QPushButton* button = addButton(&layout, nameOf(captions, highlight), &layout,
                                    [&workbench, highlight] { workbench.advice.toggle(highlight); });
    button->setCheckable(true);
    const auto follow = [=, &workbench] { button->setChecked(workbench.screen.display().highlight == highlight); };
    QObject::connect(&workbench.screen, &GameScreen::displayChanged, button, follow);
    follow();
}

} // namespace tile13::preview
