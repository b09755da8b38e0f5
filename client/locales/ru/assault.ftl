## Sieges of a campaign's towns

empire-walls-breached = Обстрел обрушил часть стены города { $city }.
game-not-a-siege = Эта атака не будет осадой: осаждают только город со стенами и защитниками.
game-only-a-plan = Это лишь план. Бой начнётся, когда вы пойдёте на штурм.
game-town-not-seen = Ни один ваш отряд не стоял рядом с этим городом.
