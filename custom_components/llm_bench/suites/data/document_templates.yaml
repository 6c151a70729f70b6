# Model-written. A document takes one wording of each line of its kind.
# {field:source} sets a field, and {_:source} is a distraction. A source is a pool below, or a form
# such as date, phone or money with its range. A line with a list's field is repeated.
# Fields that no line has set are null.
kinds:
  invoice:
    - - "Счёт № {number:code} от {date:date}"
      - "Направляем счёт {number:code}, дата выставления: {date:date}"
      - "Счёт на оплату № {number:code} от {date:date} (договор № {_:code})"
    - - "Поставщик: {seller:company}. Покупатель: {_:company}."
      - "Плательщик: {_:company}. Получатель платежа: {seller:company}."
      - "Исполнитель — {seller:company}."
    - - "{items[].name:goods} — {items[].quantity:whole 1 12} шт. по {items[].price:money 40 9000}"
      - "• {items[].name:goods}: цена {items[].price:money 900 250000}, количество {items[].quantity:whole 1 30}"
    - ["Итого к оплате: {total:total}", "Всего {total:total}, НДС не облагается.", "Просим перечислить {total:total}"]
    - ["", "Товар отгружаем после оплаты.", "Срок оплаты: {due_date:later}", "Оплатите, пожалуйста, не позднее {due_date:later}"]
  repair:
    - ["", "Здравствуйте!", "Заявка от {_:date}"]
    - ["{category:trouble}.", "Прошу прислать мастера. {category:trouble}.", "{category:trouble}, и это уже второй раз за год."]
    - ["{urgency:urgency}"]
    - ["", "Дома почти всегда кто-то есть.", "Ждём мастера {visit_date:later}", "Мне удобно {visit_date:later}, лучше утром."]
    - - "{name:person}, кв. {apartment:whole 1 300}, тел. {phone:phone}"
      - "Дом {_:whole 1 60}, квартира {apartment:whole 1 300}. Заявитель: {name:person}, {phone:phone}"
      - "Пишет вам {name:person} из квартиры {apartment:whole 1 300}. Старый номер {_:phone} отключён, новый {phone:phone}"
  meeting:
    - ["Добрый день!", "Коллеги!", ""]
    - - "Встречаемся {date:date} в {start:start}."
      - "Встреча пройдёт {date:date} с {start:start} до {end:end}."
      - "Вместо {_:later} собираемся {date:date}, начало в {start:start}."
      - "Дата встречи: {date:date}, начало в {start:start}, закончим в {end:end}."
    - ["{format:venue}."]
    - ["Будет {participants[]:person}.", "Участвует {participants[]:person}."]
    - ["", "{_:person} в командировке и участвовать не сможет.", "Протокол позже получит {_:person}, приходить ради него не нужно."]
    - ["С уважением, {organizer:person}", "{organizer:person}"]
  recipe:
    - ["{title:dish}", "Рецепт: «{title:dish}»"]
    - ["Готовится {minutes:length}.", "На всё уйдёт {minutes:length}, из них {_:whole 5 9} минут на подготовку."]
    - ["", "Порций: {servings:whole 2 10}.", "Выход в порциях: {servings:whole 2 10}."]
    - - "{ingredients[].name:dry} — {ingredients[].amount:whole 20 900} {ingredients[].unit:gram}"
      - "- {ingredients[].name:dry}, {ingredients[].amount:spoons} {ingredients[].unit:spoon}"
    - ["", "Духовку разогреть до {_:whole 160 220} градусов.", "Понадобится форма диаметром {_:whole 18 30} см."]
  advert:
    - - "{deal:sale} {rooms:flat}, {area:area} м². Цена {price:money 2000000 30000000}"
      - "{deal:sale} {rooms:flat} общей площадью {area:area} кв. м, кухня {_:whole 6 14} кв. м. Просим {price:money 2000000 30000000}, торг уместен."
      - "{deal:rent} {rooms:flat}, {area:area} кв. м. В месяц {price:money 15000 150000}, залог {_:money 10000 14000}"
    - ["", "В доме {_:whole 10 20} этажей.", "Этаж {floor:whole 1 9} из {_:whole 10 20}.", "{floor:whole 1 9}/{_:whole 10 20} эт."]
    - ["{features[]:feature}."]
    - ["Отвечаю только в чате.", "Тел. {phone:phone}", "Звоните с 9 до 21: {phone:phone}"]
  review:
    - ["Автор отзыва: {author:person}", "{author:person}, отзыв от {_:later}"]
    - - "{product:product}. Покупка обошлась в {price:money 500 90000}"
      - "{product:product}, дата покупки: {purchase_date:date}, уплачено {price:money 500 90000}"
      - "{product:product}. В магазине просили {_:money 60000 90000}, а мне по акции удалось взять за {price:money 20000 55000}"
    - ["", "Моя оценка: {rating:whole 1 5} из 5.", "Оценка: {rating:stars}", "На сайте средний балл 4,6."]
    - ["{recommends:advice}."]

# A pool maps words to the value that they mean. With none, the words are the value.
pools:
  company: {ООО «Ладья»: , АО «Сибкабельсервис»: , ООО «Тёплый двор»: , ПАО «Ока-Трейд»: , ООО «Пятый элемент»: , кооператив «Рассвет»: , фабрика «Кедр»: , ООО «Мост и опора»: }
  goods: {Стул складной: , Лампа настольная: , Кабель сетевой: , Краска фасадная: , Стеллаж металлический: , Фильтр для воды: , Замок навесной: , Коврик резиновый: , Дрель ударная: , Насос садовый: }
  person: {Ксения Агапова: , Матвей Зорин: , Лариса Щукина: , Егор Панфилов: , Диана Хабибуллина: , Семён Уваров: , Тамара Ветрова: , Никита Лосев: , Зоя Ермолаева: , Арсен Григорян: , Инна Чижова: , Богдан Коваль: }
  trouble:
    Капает кран на кухне: plumbing
    Засорился слив в ванной: plumbing
    Бачок унитаза не набирает воду: plumbing
    В щитке выбивает автомат: electrical
    Искрит выключатель в прихожей: electrical
    Радиатор в детской совсем холодный: heating
    Батареи греют только сверху: heating
    Кабина не приезжает на вызов с верхних этажей: elevator
    Створка не закрывается, из рамы дует: windows
    Треснул стеклопакет: windows
  urgency:
    "": normal
    Заранее спасибо.: normal
    Это очень срочно!: high
    Ждать нельзя, бросайте всё.: high
    Ничего срочного.: low
    Торопиться некуда, потерпим.: low
  venue:
    Ссылку на видеозвонок пришлю накануне: online
    Ехать никуда не надо, созвонимся: online
    Подключайтесь из дома: online
    Ждём всех в переговорной на третьем этаже: offline
    Трансляции не будет, приходите в офис: offline
  dish: {Овсяное печенье: , Маковый рулет: , Медовые коржики: , Ореховый кекс: , Песочный пирог: , Домашняя гранола: }
  dry: {мука: , сахар: , крахмал: , изюм: , какао: , мак: , кунжут: , овсяные хлопья: , сливочное масло: }
  gram: {г: g, гр.: g, г.: g}
  spoon: {ст. л.: tbsp, ч. л.: tsp, стол. ложки: tbsp, чайн. ложки: tsp}
  spoons: {½: 0.5, "1,5": 1.5, "2": 2, две: 2, три: 3, "4": 4, полторы: 1.5}
  sale: {Продаётся: sale, В продаже: sale, Ждёт покупателя: sale}
  rent: {Сдаётся: rent, В аренду предлагается: rent, Ждёт арендатора: rent}
  flat: {однушка: 1, 1-комн. квартира: 1, двушка: 2, двухкомнатная квартира: 2, трёшка: 3, 3-к. квартира: 3, четырёхкомнатная квартира: 4}
  feature:
    Из кухни выход на балкон: balcony
    Во дворе своё место для машины: parking
    Вся обстановка остаётся, от кровати до шкафов: furniture
    В подъезде два лифта: elevator
    В спальне сплит-система: air_conditioning
  product: {Утюг «Пар-200»: , Палатка «Тайга»: , Кофемолка «Зерно»: , Самокат «Стриж»: , Увлажнитель «Роса»: , Кресло «Боярин»: }
  stars: {★☆☆☆☆: 1, двойка: 2, ★★★☆☆: 3, твёрдая четвёрка: 4, пять звёзд: 5}
  advice:
    Советую всем: true
    Берите, не пожалеете: true
    Не скажу ничего против покупки, наоборот, рекомендую: true
    Советовать не стану: false
    Лучше поищите что-нибудь другое: false
    Друзьям рекомендовать такое стыдно: false

months: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
days: [первого, второго, третьего, четвёртого, пятого, шестого, седьмого, восьмого, девятого, десятого,
  одиннадцатого, двенадцатого, тринадцатого, четырнадцатого, пятнадцатого, шестнадцатого, семнадцатого,
  восемнадцатого, девятнадцатого]
