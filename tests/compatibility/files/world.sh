#!/bin/sh
# world.sh PILE [BAG [LIMITS [CAPPED_ACTION]]] writes a small world, with PILE beepers under Karel.
cap=${4:+"<comando nombre='$4' maximoNumeroDeEjecuciones='0'/>"}
cat <<END
<ejecucion>
  <condiciones $3>$cap</condiciones>
  <mundo ancho="3" alto="3"><monton x="1" y="1" zumbadores="$1"/><pared x1="2" y1="0" y2="1"/></mundo>
  <programa mochilaKarel="${2:-0}">
    <despliega tipo="UNIVERSO"/><despliega tipo="POSICION"/><despliega tipo="ORIENTACION"/>
    <despliega tipo="MOCHILA"/><despliega tipo="AVANZA"/>
  </programa>
</ejecucion>
END
