#include "preview/shell/panel_list.h"

#include "preview/panels/budget_panel.h"
#include "preview/panels/inspector.h"
#include "preview/panels/layers_panel.h"
#include "preview/panels/levels_panel.h"
#include "preview/panels/minimap.h"
#include "preview/panels/palette_panel.h"
#include "preview/panels/problems_panel.h"
#include "preview/panels/sheets_panel.h"

#include <QScrollArea>

namespace tile13::preview {
namespace {

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace

std::vector<Panel> makePanels(Workbench& workbench)
{
    using enum PanelGroup;
    return {{"Minimap", Place, new Minimap(workbench.screen)},
            {"Levels", Game, new LevelsPanel(workbench), [&workbench](bool on) { workbench.game.setSurveyed(on); }},
            {"Inspector", Detail, scrolling(new Inspector(workbench))},
            {"Layers", Detail, newLayersPanel(workbench.map)},
            {"Palette", Detail, scrolling(new PalettePanel(workbench.screen))},
            {"Sheets", Detail, scrolling(new SheetsPanel(workbench.screen))},
            {"Problems", Advice, scrolling(newProblemsPanel(workbench))},
            {"Budget", Advice, scrolling(new BudgetPanel(workbench)),
             [&workbench](bool on) { workbench.advice.setShown(on); }}};
}

} // namespace tile13::preview
